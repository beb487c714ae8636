import { expect, test } from 'vitest';
import { pricesOf } from './prices.ts';

const replay = (from: number, to: number, ...after: string[]): any => ({
  before: { premium: { termPremium: from } },
  after: { premium: { termPremium: to } },
  rows: { after },
});

test('pence and percent are each in their own order', () => {
  const { movement } = pricesOf([replay(100, 150), replay(10_000, 11_000), replay(2000, 2400)], 1);
  expect(movement).toEqual({
    least: { pence: 50, percent: 10 },
    median: { pence: 400, percent: 20 },
    mean: { pence: 483, percent: 26.67 },
    greatest: { pence: 1000, percent: 50 },
  });
});

test('everyone is in one bar of the histogram', () => {
  const { histogram } = pricesOf(
    [970, 1000, 1001, 1010, 1080].map((to) => replay(1000, to)),
    1,
  );
  expect(histogram.filter(({ count }) => count > 0)).toEqual([
    { from: -3, to: -2, count: 1 },
    { from: 0, to: 0, count: 1 },
    { from: 0, to: 1, count: 2 },
    { from: 7, to: 8, count: 1 },
  ]);
});

test('a group is named only if it is large enough, and moves for a reason of its own', () => {
  const replays = [
    replay(100, 300, 'alone'),
    ...['red', 'red', 'blue'].map((colour) => replay(100, 120, 'young', colour)),
    ...Array.from({ length: 6 }, () => replay(100, 100, 'old')),
  ];
  expect(pricesOf(replays, 2).groups).toEqual([
    { name: 'young', count: 3, pence: 20, percent: 20 },
  ]);
});
