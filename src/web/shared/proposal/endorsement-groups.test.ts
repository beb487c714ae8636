import { expect, test } from 'vitest';
import { groupByCode } from './endorsement-groups.ts';

test('a term that applies to several drivers is listed once, with their names', () => {
  const drivers = [
    { profileCode: 'p0', firstName: 'Sam', lastName: 'Tarrow' },
    { profileCode: 'p1', firstName: 'Robin', lastName: 'Tarrow' },
  ];
  const terms = [
    { code: 'YOUNG', profileCode: 'p0' },
    { code: 'NEW', profileCode: 'p1' },
    { code: 'YOUNG', profileCode: 'p1' },
    { code: 'TRACKER' },
  ];
  expect(groupByCode(terms, drivers).map(({ code, names }) => [code, names])).toEqual([
    ['YOUNG', ['Sam Tarrow', 'Robin Tarrow']],
    ['NEW', ['Robin Tarrow']],
    ['TRACKER', []],
  ]);
});
