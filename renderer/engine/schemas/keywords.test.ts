import { describe, expect, test } from 'vitest';
import errors from '../../../locales/en/errors.json';
import { problemsUnder } from '../collect.ts';
import { evaluate } from '../evaluate.ts';
import { formPlace } from '../places.ts';
import { buildQuestionnaire } from '../questionnaire.ts';
import { describeProblem } from '../words/messages.ts';
import { createTranslator } from '../words/translator.ts';
import { compileValidatorModule, compileValidators } from './compile-validators.ts';
import { loadValidators } from './validator-module.ts';

const viewer = { anonymous: true, admin: false, permissions: [] };
const context = {
  today: '2027-01-01',
  timeZone: 'UTC',
  features: {},
  scheme: 's',
  policy: false,
  viewer,
};
const voice: any = {
  wording: {
    f: {
      questions: {
        'it.a': { label: 'Alarm' },
        'it.b': { label: 'Bars' },
        'it.n': { label: 'Number' },
      },
    },
  },
  translate: createTranslator('en', { errors }),
  formats: { locale: 'en-GB', currency: 'GBP', timeZone: 'UTC' },
};

const inBrowser = async (questionnaire) => {
  const text = compileValidatorModule(questionnaire);
  return loadValidators(await import(`data:text/javascript,${encodeURIComponent(text)}`));
};

const number = (schema) => ({ type: 'number', schema });
const text = (schema) => ({ type: 'text', schema });
const inside = [
  { name: 'a', type: 'checkbox' },
  { name: 'b', type: 'checkbox' },
  { name: 'n', type: 'number' },
  { name: 'constructor', type: 'text' },
];
const group = (schema) => ({ type: 'group', inputs: inside, schema });
const loop = (schema) => ({ type: 'loop', inputs: inside, schema });

// Each row is a question, an answer that it takes, one that it refuses, and what it then says.
const rows: [object, unknown, unknown, string][] = [
  [number({ exclusiveMinimum: 5 }), 6, 5, 'Please enter more than 5'],
  [number({ exclusiveMaximum: 5000 }), 4999, 5000, 'Please enter less than 5,000'],
  [number({ multipleOf: 50 }), 150, 160, 'Please enter a multiple of 50'],
  [number({ multipleOf: 0.7 }), 21, 22, 'Please enter a multiple of 0.7'],
  [number({ const: 4 }), 4, 5, 'The answer must be 4'],
  [number({ enum: [2, 4, 8] }), 8, 5, 'The answer must be 2, 4 or 8'],
  [number({ oneOf: [{ const: 3 }, { const: 5 }] }), 5, 4, 'The answer must be 3 or 5'],
  [number({ oneOf: [{ minimum: 3 }, { maximum: 5 }] }), 9, 4, "This value doesn't look correct"],
  [number({ anyOf: [{ minimum: 10 }, { const: 0 }] }), 0, 4, 'Please enter 10 or more'],
  [number({ minimum: 1, allOf: [{ minimum: 7 }] }), 7, 6, 'Please enter 7 or more'],
  [number({ not: { const: 13 } }), 12, 13, "Sorry, we can't accept this value"],
  [
    number(JSON.parse('{"if":{"minimum":100},"then":{"multipleOf":10}}')),
    99,
    101,
    'Please enter a multiple of 10',
  ],
  [
    number({ definitions: { few: { maximum: 3 } }, $ref: '#/definitions/few' }),
    3,
    4,
    'Please enter 3 or less',
  ],
  [text({ maxLength: 2 }), '𝒜𝒜', 'abc', 'Please enter no more than 2 characters'],
  [text({ const: 'A-1' }), 'A-1', 'A-2', 'The answer must be A-1'],
  [text({ format: 'date' }), '2028-02-29', '2027-02-29', 'Please write this like 2027-03-31'],
  [
    loop({ uniqueItems: true }),
    [{ n: 1 }, { n: 2 }],
    [{ n: 1 }, { n: '1', a: false }],
    'Two of these are the same. Please change or remove one',
  ],
  [
    loop({ contains: { required: ['a'] } }),
    [{ n: 1 }, { a: true }],
    [{ n: 1 }],
    'Something that we need is missing from this list',
  ],
  [
    loop({ items: [{ properties: { n: { minimum: 5 } } }] }),
    [{ n: 5 }, { n: 1 }],
    [{ n: 1 }],
    'Number – Please enter 5 or more',
  ],
  [loop({ minItems: 2 }), [{}, {}], [{}], 'Please add at least 2'],
  [
    group({ minProperties: 2 }),
    { a: true, n: 0 },
    { a: true, b: false },
    'Please answer at least 2 of these questions',
  ],
  [
    group({ maxProperties: 1 }),
    {},
    { a: true, b: true },
    'Please answer no more than 1 of these questions',
  ],
  [
    group({ dependencies: { a: ['n'] } }),
    { b: true },
    { a: true },
    'Number – Please answer this question to continue',
  ],
  [
    group({ required: ['constructor'] }),
    { constructor: 'x' },
    { a: true },
    'Please answer this question to continue',
  ],
  [
    group({ anyOf: [{ required: ['a'] }, { required: ['b'] }] }),
    { b: true },
    undefined,
    'Please answer at least one of these questions',
  ],
  [
    { ...group(undefined), validation: { required: true } },
    { b: true },
    { a: false },
    'Please answer at least one of these questions',
  ],
];

describe.each([
  ['on the server', compileValidators],
  ['in the browser', inBrowser],
])('%s', (_where, compile) => {
  test.each(rows)(
    'row %# takes one answer and refuses another',
    async (input, good, bad, message) => {
      const source: any = { sections: [{ id: 'f', inputs: [{ name: 'it', ...input }] }] };
      const questionnaire = buildQuestionnaire(source);
      const validators = await compile(questionnaire);
      const messagesFor = (it) =>
        problemsUnder(
          evaluate({ questionnaire, validators, context }, { f: { it } }),
          formPlace(questionnaire.sections[0]),
        ).map((problem) => describeProblem(problem.place.question, problem, voice));
      expect(messagesFor(good)).toEqual([]);
      expect(messagesFor(bad)).toEqual([message]);
    },
  );
});
