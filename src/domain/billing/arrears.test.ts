import { expect, test } from 'vitest';
import { arrearsFor } from './arrears.ts';

const [march, april, today] = ['2027-03-01', '2027-04-01', '2027-05-01'];
const least = 30;
const before = [
  { amount: 5000, since: march },
  { amount: 3000, since: april },
];

test.each([
  ['nothing changes', 8000, { [march]: 5000, [april]: 3000 }],
  ['a new debt dates from today', 9000, { [march]: 5000, [april]: 3000, [today]: 1000 }],
  ['a new debt too small to take is not chased', 8029, { [march]: 5000, [april]: 3000 }],
  ['a part payment goes to the oldest', 6000, { [march]: 3000, [april]: 3000 }],
  ['the oldest is cleared exactly', 3000, { [april]: 3000 }],
  ['the least that can be taken is left', 30, { [april]: 30 }],
  ['less than that is left', 29, {}],
  ['the account is in credit', -500, {}],
])('with £50 owed since March and £30 since April, %s', (_name, overdue, expected) => {
  const arrears = arrearsFor(before, overdue, least, today);
  expect(arrears.map(({ since, amount }) => [since, amount])).toEqual(Object.entries(expected));
});
