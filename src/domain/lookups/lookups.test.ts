import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRow, readCell, searchTable } from './index.ts';

const tableOf = (texts: string[], codes: string[] = []) => ({
  columns: ['code', 'text', 'Risk Group'],
  rows: texts.map((text, at) => ({ code: codes[at] ?? `${at}`, text, 'Risk Group': '3' })),
});
const search = (texts: string[], term: string, limit = 20) =>
  searchTable(tableOf(texts), term, limit).map(({ text }) => text);

test('a code is found exactly before it is found in another case', () => {
  const table = tableOf(['Upper', 'Lower'], ['AB', 'ab']);
  expect(['ab', 'AB', 'Ab', 'A'].map((code) => findRow(table, code)?.text)).toEqual([
    'Lower',
    'Upper',
    'Upper',
    undefined,
  ]);
});

test('a cell is read by any spelling of its column', () => {
  const row = { code: 'A', text: 'Actor', 'Risk Group': '4', note: '' };
  expect(readCell(row, 'riskGroup')).toBe('4');
  expect(readCell(row, 'note')).toBeUndefined();
  expect(readCell(row, 'constructor')).toBeUndefined();
});

test('exact matches come first, then prefixes, then words, each in alphabetical order', () => {
  const ranked = [
    'Nurse',
    'Nurse (dental practice)',
    'Nursemaid',
    'Nursery assistant',
    'Nursery cook',
    'Dental nurse',
    'Vet nurse',
  ];
  const texts = ['Wetnurse', ...ranked.toReversed()];
  expect(search(texts, 'nurse')).toEqual(ranked);
  expect(search(texts, 'nurse', 3)).toEqual(ranked.slice(0, 3));
});

test.each([
  ['CAFE OWN', 'Café owner'],
  ['childrens', 'Children’s nurse'],
  ["children's n", 'Children’s nurse'],
  ['coordinator', 'Events co-ordinator'],
  ['co-ordinator', 'Events coordinator'],
  ['tv eng', 'T.V. engineer'],
  ['  driv   deliv ', 'Delivery driver'],
  ['up artist', 'Make-up artist'],
  ['łod 厨 ø', 'Ølsen 厨师, Łódź'],
])('"%s" finds %s', (term, text) => {
  expect(search(['Actor', text], term)).toEqual([text]);
});

test('a term with no letters or digits finds nothing', () => {
  expect(['', ' ', '.*', '('].flatMap((term) => search(['Actor'], term))).toEqual([]);
});

test('a code is searched too, and only codes and texts come back', () => {
  const table = tableOf(['Speeding on a road', 'Speeding, aided'], ['SP30', 'SP32']);
  expect(searchTable(table, 'sp 30', 5)).toEqual([{ code: 'SP30', text: 'Speeding on a road' }]);
  expect(searchTable(table, 'sp3', 5)).toHaveLength(2);
});

test('codes that match are in the order of the codes', () => {
  const table = tableOf(['Aiding', 'Racing', 'Motorway'], ['SP32', 'SP10', 'SP50']);
  expect(searchTable(table, 'sp', 5).map(({ code }) => code)).toEqual(['SP10', 'SP32', 'SP50']);
});

test('the order holds across a long table', () => {
  const texts = Array.from({ length: 1200 }, (_, at) => `Grade ${1000 + at} clerk`);
  expect(search(texts.toReversed(), 'clerk', 1200)).toEqual(texts);
});

test('the index finds what reading every row finds', () => {
  const phrase = fc
    .array(fc.stringMatching(/^[abc]{1,3}$/), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(phrase, { maxLength: 40 }), phrase, (texts, term) => {
      const rank = (text: string) => `${text === term ? 1 : text.startsWith(term) ? 2 : 3} ${text}`;
      const matching = texts.filter((text) =>
        term.split(' ').every((start) => ` ${text}`.includes(` ${start}`)),
      );
      const found = search(texts, term, 40);
      expect(found.toSorted()).toEqual(matching.toSorted());
      expect(found.map(rank)).toEqual(matching.map(rank).sort());
    }),
    { seed: 1, numRuns: 300 },
  );
});
