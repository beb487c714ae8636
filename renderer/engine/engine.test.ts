import { describe, expect, test } from 'vitest';
import { keptSections, problemsUnder } from './collect.ts';
import { applyEdits } from './edits.ts';
import { evaluate } from './evaluate.ts';
import { factValue, holds } from './expressions.ts';
import { descend, formPlace } from './places.ts';
import { projectQuestions } from './projection.ts';
import { buildQuestionnaire } from './questionnaire.ts';
import { compileValidatorModule, compileValidators } from './schemas/compile-validators.ts';
import { linkValidators } from './schemas/link-validators.ts';

const required = { required: true };
const source: any = {
  sections: [
    {
      id: 'home',
      inputs: [
        { name: 'hasPets', type: 'yesNo' },
        {
          name: 'pets',
          type: 'loop',
          conditional: { input: 'hasPets', equals: true },
          inputs: [
            { name: 'legs', type: 'number', schema: { maximum: 8 }, validation: required },
            { name: 'vetNote', type: 'text', conditional: { admin: true }, validation: required },
          ],
        },
        { name: 'crowded', type: 'yesNo', conditional: { fact: 'allLegs', above: 6 } },
        {
          name: 'rooms',
          type: 'number',
          default: 3,
          validation: { atLeast: { few: { input: 'pets' } } },
        },
        { name: 'built', type: 'date', readOnly: { all: [{ policy: true }, { admin: false }] } },
        { name: 'code', type: 'text', schema: { minLength: 2, format: 'hostname' } },
      ],
    },
    {
      id: 'guests',
      repeat: { max: 2 },
      inputs: [
        {
          name: 'arrived',
          type: 'date',
          validation: { earliest: { early: { input: 'built', years: 1 } } },
        },
      ],
    },
  ],
  facts: {
    facts: {
      allLegs: { sum: { input: 'legs' }, over: 'pets' },
      bipeds: { count: 'pets', where: { input: 'legs', equals: 2 } },
      stay: { daysBetween: [{ input: 'arrived' }, { today: true }] },
      longestStay: { greatest: { fact: 'stay' }, over: 'guests' },
    },
  },
};
const questionnaire = buildQuestionnaire(source);
const validators = compileValidators(questionnaire);
const home = formPlace(questionnaire.sections[0]);

function environment({ admin = false, policy = false, permissions = [] } = {}) {
  const viewer = { anonymous: false, admin, permissions };
  const context = {
    today: '2027-03-01',
    timeZone: 'Europe/London',
    features: { on: true },
    scheme: 's',
    policy,
    viewer,
  };
  return { questionnaire, validators, context };
}

const problems = (answers, viewer = {}) => {
  const evaluation = evaluate(environment(viewer), answers);
  return questionnaire.sections
    .flatMap((section) => problemsUnder(evaluation, formPlace(section)))
    .map(({ place, code }) => `${place.path} ${code}`);
};

function edit(stored, name, value, viewer = {}) {
  const { place } = descend(home, [name]);
  const { evaluation, refusals } = applyEdits(environment(viewer), { home: stored }, [
    { place, value },
  ]);
  return refusals.length > 0
    ? refusals.map((r) => `${r.place.path} ${r.code}`)
    : keptSections(evaluation).home;
}

test.each([
  [{ input: 'rooms', equals: 0 }, true],
  [{ input: 'rooms', in: [1, 2] }, false],
  [{ input: 'rooms', min: 0, below: 1 }, true],
  [{ input: 'rooms', above: 0 }, false],
  [{ input: 'hasPets', answered: true }, true],
  [{ input: 'code', answered: false }, true],
  [{ input: 'code', max: 'z' }, false],
  [{ input: 'built', section: 'home', min: '1999-12', max: '2000-01-01' }, true],
  [{ input: 'pets', min: 1 }, false],
  [{ feature: 'on' }, true],
  [{ feature: 'off' }, false],
  [{ scheme: ['s', 't'] }, true],
  [{ any: [{ anonymous: true }, { policy: true }, { admin: true }] }, false],
  [{ hasPermissions: ['a', 'b'] }, false],
  [{ notHasPermissions: ['a', 'b'] }, false],
  [{ all: [{ hasPermissions: ['a'] }, { not: { admin: true } }] }, true],
])('%j is %s', (condition, truth) => {
  const answers = {
    home: { rooms: '0', hasPets: false, pets: [{ legs: 4 }], built: '2000-01-01' },
  };
  expect(holds(evaluate(environment({ permissions: ['a'] }), answers), undefined, condition)).toBe(
    truth,
  );
});

test('facts are worked out for each entry, over what applies', () => {
  const facts = (hasPets) => {
    const answers = {
      home: { hasPets, pets: [{ legs: 2 }, { legs: '4' }, { legs: 99 }] },
      guests: [{ arrived: '2027-02-27' }, { arrived: '2027-02-01' }],
    };
    return ['allLegs', 'bipeds', 'longestStay'].map((name) =>
      factValue(evaluate(environment(), answers), undefined, name),
    );
  };
  expect([facts(true), facts(false)]).toEqual([
    [6, 1, 28],
    [0, 0, 28],
  ]);
});

test('a chain of questions goes at once, with its answers', () => {
  const stored = { hasPets: true, pets: [{ legs: 8 }], crowded: true };
  expect(edit(stored, 'hasPets', false)).toEqual({ hasPets: false });
});

test('bounds follow other answers, and wait while those are missing', () => {
  const guests = [{ arrived: '2001-01-01' }, { arrived: '2000-12-31' }];
  expect(problems({ guests })).toEqual([]);
  expect(problems({ home: { built: '2000-01-01' }, guests })).toEqual(['guests.1.arrived early']);
  expect(problems({ home: { hasPets: true, pets: [{ legs: 1 }], rooms: 0 } })).toEqual([
    'home.rooms few',
  ]);
  expect(problems({ guests: [{}, {}, {}] })).toEqual(['guests maxItems']);
});

test('a cleared default is remembered as null', () => {
  expect(edit({ rooms: 3 }, 'rooms', null)).toEqual({ rooms: null });
  expect(edit({ rooms: null }, 'hasPets', false)).toEqual({ rooms: null, hasPets: false });
});

test('a read-only answer can be sent back, but not changed or cleared', () => {
  const stored = { built: '2000-01-01' };
  expect(edit(stored, 'built', { day: '1', month: '1', year: '2000' }, { policy: true })).toEqual(
    stored,
  );
  expect(edit(stored, 'built', '2000-01-02', { policy: true })).toEqual(['home.built readOnly']);
  expect(edit(stored, 'built', null, { policy: true })).toEqual(['home.built readOnly']);
  expect(edit(stored, 'built', '2000-01-02', { policy: true, admin: true })).toEqual({
    built: '2000-01-02',
  });
});

describe('a question that only admins see', () => {
  const stored = {
    hasPets: true,
    pets: [
      { legs: 2, vetNote: 'first' },
      { legs: 4, vetNote: 'second' },
    ],
  };

  test('is required of them alone', () => {
    const answers = { home: { hasPets: true, pets: [{ legs: 2 }] } };
    expect([problems(answers), problems(answers, { admin: true })]).toEqual([
      [],
      ['home.pets.0.vetNote required'],
    ]);
  });

  test('stays with its entry when a customer removes another and adds a new one', () => {
    const sent = [
      { $entry: 1, legs: 3 },
      { $entry: null, legs: 1 },
    ];
    expect(edit(stored, 'pets', sent).pets).toEqual([{ legs: 3, vetNote: 'second' }, { legs: 1 }]);
  });

  test('cannot be set by a customer, even to what it already is', () => {
    expect(edit(stored, 'pets', [{ legs: 2, vetNote: 'first' }])).toEqual([
      'home.pets.0.vetNote forbidden',
    ]);
  });

  test("is left out of a customer's projection, as are facts that no question needs", () => {
    const projected = projectQuestions(source, {
      features: {},
      scheme: 's',
      admin: false,
      permissions: [],
    });
    expect(JSON.stringify(projected)).not.toContain('vetNote');
    expect(Object.keys(projected.facts.facts)).toEqual(['allLegs']);
  });
});

test('standalone validators need nothing but what linking gives them', async () => {
  const text = compileValidatorModule(questionnaire);
  const linked = linkValidators(await import(`data:text/javascript,${encodeURIComponent(text)}`));
  expect([...linked.keys()]).toEqual(['home.pets.legs', 'home.code', 'guests']);
  expect(['example.com', 'a', 'not a host'].map((value) => linked.get('home.code')(value))).toEqual(
    [true, false, false],
  );
});
