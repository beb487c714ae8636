import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRate } from './find-rate.ts';
import { indexOf } from './rate-index.ts';

const tableOf = (headings: string[], rows) => ({
  file: 'rates/trial.csv',
  lines: rows.map((_, at) => at + 2),
  columns: headings.map((heading, at) => ({ heading, cells: rows.map((row) => row[at]) })),
});
const key = (fact: string) => ({ fact });
const from = (values) => (expression) => values[expression.fact];

const band = fc
  .tuple(fc.option(fc.nat(6)), fc.option(fc.nat(2)))
  .map(([start, length]) => [start, length === null ? null : (start ?? 0) + length]);
const anyRow = fc.tuple(fc.constantFrom('A', 'B'), band, band).map((parts) => parts.flat());
const halves = Array.from({ length: 20 }, (_, at) => at / 2 - 0.5);

test('the index agrees with reading every row, about overlaps and about which row fits', () => {
  const expression = {
    table: 'trial',
    column: 'use',
    match: { x: key('x'), use: key('use'), y: key('y') },
  };
  const customers = halves.flatMap((x) =>
    halves.flatMap((y) => ['A', 'B'].map((use) => ({ use, x, y }))),
  );
  const within = (value, low, high) => value >= (low ?? -Infinity) && value <= (high ?? Infinity);
  fc.assert(
    fc.property(fc.array(anyRow, { maxLength: 6 }), (rows) => {
      const table = tableOf(['use', 'x from', 'x to', 'y from', 'y to'], rows);
      const fitting = customers.map(({ use, x, y }) =>
        rows.flatMap(([own, a, b, c, d], at) =>
          own === use && within(x, a, b) && within(y, c, d) ? at + 2 : [],
        ),
      );
      const overlaps = fitting.some(({ length }) => length > 1);
      expect(indexOf(table, expression).overlaps.size > 0).toBe(overlaps);
      const found = customers.map(
        (each) => findRate(table, expression, from(each))?.source?.lines ?? [],
      );
      expect(overlaps || found.join(';') === fitting.join(';')).toBe(true);
    }),
  );
});

test.each([
  ['A', 0, 1, [3]],
  ['A', 1000, 1, [3]],
  ['a', 2500, 1.05, [3, 2]],
  ['A', 9000, 1.1, [2]],
  ['B', 1, 7, [4]],
])('on the curve for %s, %i miles is exact', (use, miles, value, lines) => {
  const table = tableOf(
    ['use', 'miles', 'factor'],
    [
      ['A', 4000, 1.1],
      ['A', 1000, 1],
      ['B', 2000, 7],
    ],
  );
  const expression = {
    table: 'trial',
    column: 'factor',
    match: { use: key('use') },
    interpolate: { miles: key('miles') },
  };
  const found = findRate(table, expression, from({ use, miles }));
  expect(found).toEqual({ value, source: { file: 'rates/trial.csv', lines } });
});
