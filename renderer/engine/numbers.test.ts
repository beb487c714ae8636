import { expect, test } from 'vitest';
import { evaluate } from './evaluate.ts';
import { factValue, holds } from './expressions.ts';
import { projectQuestions } from './projection.ts';
import { buildQuestionnaire } from './questionnaire.ts';

const inputs = ['given', 'blank'].map((name) => ({ name, type: 'number' }));
const values = (...numbers) => numbers.map((value) => ({ value }));

function evaluationOf(facts) {
  const source: any = { sections: [{ id: 'form', inputs }], facts: { facts } };
  const context: any = { today: '2027-03-01' };
  const environment = { questionnaire: buildQuestionnaire(source), validators: new Map(), context };
  return evaluate(environment, { form: { given: 7 } });
}

const third = { divide: values(1, 3) };
const over = (above, value) => ({ when: { input: 'given', above }, then: { value } });

test.each([
  [{ add: values(0.1, 0.2) }, 0.3],
  [{ subtract: values(1, 0.9, 0.3) }, -0.2],
  [{ multiply: [{ fact: 'third' }, { value: 3 }] }, 1],
  [{ divide: values(12, -8, 3) }, -0.5],
  [{ smallest: [{ input: 'given' }, ...values(9, 8)] }, 7],
  [{ largest: [third, { value: 0.34 }] }, 0.34],
  [{ round: { value: 1.005 }, to: 0.01 }, 1.01],
  [{ round: { value: -2.5 } }, -3],
  [{ round: { value: 1001 }, to: 500, direction: 'up' }, 1500],
  [{ round: { value: 1000 }, to: 500, direction: 'up' }, 1000],
  [{ round: { value: 1499 }, to: 500, direction: 'down' }, 1000],
  [{ cases: [over(9, 'a'), over(5, 'b'), over(1, 'c')] }, 'b'],
  [{ cases: [over(9, 'a')], otherwise: { value: 'z' } }, 'z'],
  [{ cases: [over(9, 'a')] }, undefined],
  [{ add: [{ input: 'given' }, { input: 'blank' }] }, undefined],
  [{ largest: [{ input: 'given' }, { input: 'blank' }] }, undefined],
  [{ add: values(1, '1') }, undefined],
  [{ divide: [{ value: 1 }, { subtract: [third, third] }] }, undefined],
])('%j is %j', (result, expected) => {
  expect(factValue(evaluationOf({ third, result }), undefined, 'result')).toBe(expected);
});

test('a third is more than any decimal that approaches it', () => {
  const passes = (limits) =>
    holds(evaluationOf({ third }), undefined, { fact: 'third', ...limits });
  expect([{ above: 1 / 3 }, { equals: 1 / 3 }, { max: 1 / 3 }].map(passes)).toEqual([
    true,
    false,
    false,
  ]);
});

test('a browser is sent the facts that a case tests, and no others', () => {
  const shown = { cases: [{ when: { fact: 'tested', min: 1 }, then: { fact: 'third' } }] };
  const source: any = {
    sections: [{ id: 'form', conditional: { fact: 'shown', min: 0 }, inputs }],
    facts: { facts: { shown, third, tested: third, secret: third } },
  };
  const audience = { features: {}, scheme: 'a', admin: false, permissions: [] };
  const { facts = {} } = projectQuestions(source, audience).facts;
  expect(Object.keys(facts)).toEqual(['shown', 'third', 'tested']);
});
