import { expect, test } from 'vitest';
import { fitOf } from './handover.ts';

const driveaway = { from: '2026-12-31', until: '2027-01-05' };

test.each([
  ['2027-01-05', { fit: 'SEAMLESS', from: '2027-01-05', days: 0 }],
  ['2027-01-11', { fit: 'GAP', from: '2027-01-05', days: 6 }],
  ['2027-01-04', { fit: 'OVERLAP', from: '2027-01-04', days: 1 }],
  ['2026-12-20', { fit: 'OVERLAP', from: '2026-12-31', days: 5 }],
])('five days from 31 December, and a year from %s', (from, expected) => {
  expect(fitOf(driveaway, { from, until: '2028-01-01' })).toEqual(expected);
});
