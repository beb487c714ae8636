import { expect, test } from 'vitest';
import { holds } from './expressions.ts';
import { evaluate } from './evaluate.ts';
import { openPages, pagesOf } from './pages.ts';
import { rootPlace } from './places.ts';
import { buildQuestionnaire } from './questionnaire.ts';

const ask = (name, rest = {}) => ({ name, type: 'text', ...rest });
const tell = (name, rest = {}) => ({ name, type: 'notice', ...rest });
const split = (form) => pagesOf(form).map(({ id, names }) => `${id}: ${names.join(' ')}`);

test.each([
  ['a plain section has none', false, [ask('a'), ask('b')], []],
  [
    'a name starts one',
    false,
    [ask('aB'), ask('c'), ask('d', { page: 'x' }), ask('e')],
    ['a-b: aB c', 'x: d e'],
  ],
  [
    'each question has its own',
    true,
    [ask('a'), ask('b', { page: 'x' }), ask('c', { page: 'x' }), ask('d')],
    ['a: a', 'x: b c', 'd: d'],
  ],
  [
    'a notice stays with a question',
    true,
    [tell('a'), ask('b'), tell('c'), tell('d', { page: 'x' })],
    ['b: a b c', 'x: d'],
  ],
  [
    'a search stays with what it fills',
    true,
    [ask('a', { meta: { finds: 'b' } }), ask('b')],
    ['a: a b'],
  ],
])('pages: %s', (_name, onePerPage, inputs, expected) => {
  expect(split({ id: 'f', onePerPage, inputs })).toEqual(expected);
});

const guests: any = {
  id: 'guests',
  repeat: { max: 2 },
  onePerPage: true,
  inputs: [
    ask('name', { readOnly: true }),
    ask('pet'),
    ask('breed', { conditional: { input: 'pet', equals: 'dog' }, validation: { required: true } }),
    tell('about', { conditional: { input: 'pet', equals: 'cat' } }),
  ],
};
const questionnaire = buildQuestionnaire({
  sections: [{ id: 'host', inputs: [ask('pet')] } as any, guests],
});
const evaluation = evaluate(
  { questionnaire, validators: new Map(), context: { viewer: {} } } as any,
  {
    host: { pet: 'cat' },
    guests: [{ pet: 'dog' }, { pet: 'cat' }],
  },
);

test('a page is there only while it has something to answer', () => {
  const open = (entry) =>
    openPages(evaluation, rootPlace(questionnaire, 'guests', entry), pagesOf(guests));
  expect(open(0)).toMatchObject([
    { id: 'pet', isBlank: false, isFaulty: false },
    { id: 'breed', isBlank: true, isFaulty: true },
  ]);
  expect(open(1)).toMatchObject([{ id: 'pet' }]);
});

test("a condition on one page reads its own entry's answer from another", () => {
  const page = rootPlace(questionnaire, 'guests', 0, ['breed']);
  expect(holds(evaluation, page, { input: 'pet', equals: 'dog' })).toBe(true);
});
