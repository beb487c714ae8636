import { expect, test } from 'vitest';
import { addWorkingDays, bankHolidaysIn, workingDayOnOrAfter } from './working-days.ts';

const proclaimed = {
  extra: ['2022-06-03', '2022-09-19', '2023-05-08'],
  moved: [
    { from: '2020-05-04', to: '2020-05-08' },
    { from: '2022-05-30', to: '2022-06-02' },
  ],
};

test.each([
  [2019, '01-01 04-19 04-22 05-06 05-27 08-26 12-25 12-26'],
  [2020, '01-01 04-10 04-13 05-08 05-25 08-31 12-25 12-28'],
  [2021, '01-01 04-02 04-05 05-03 05-31 08-30 12-27 12-28'],
  [2022, '01-03 04-15 04-18 05-02 06-02 06-03 08-29 09-19 12-26 12-27'],
  [2023, '01-02 04-07 04-10 05-01 05-08 05-29 08-28 12-25 12-26'],
  [2024, '01-01 03-29 04-01 05-06 05-27 08-26 12-25 12-26'],
  [2025, '01-01 04-18 04-21 05-05 05-26 08-25 12-25 12-26'],
  [2026, '01-01 04-03 04-06 05-04 05-25 08-31 12-25 12-28'],
  [2027, '01-01 03-26 03-29 05-03 05-31 08-30 12-27 12-28'],
  [2028, '01-03 04-14 04-17 05-01 05-29 08-28 12-25 12-26'],
])('the bank holidays of %i are %s', (year, days) => {
  expect(bankHolidaysIn(year, proclaimed)).toEqual(days.split(' ').map((day) => `${year}-${day}`));
});

test.each(['2008-03-24', '2038-04-26', '2049-04-19', '2076-04-20'])(
  'the awkward Easter Monday of %s is found',
  (date) => expect(bankHolidaysIn(Number(date.slice(0, 4)))[2]).toBe(date),
);

test.each([
  ['2026-12-24', 1, '2026-12-29'],
  ['2026-12-24', 4, '2027-01-04'],
  ['2027-03-30', -1, '2027-03-25'],
  ['2027-03-27', 0, '2027-03-27'],
])('%s plus %i working days is %s', (date, days, expected) => {
  expect(addWorkingDays(date, days)).toBe(expected);
});

test('a day off rolls forward, and a holiday that was moved is a working day', () => {
  expect(workingDayOnOrAfter('2022-06-02', proclaimed)).toBe('2022-06-06');
  expect(workingDayOnOrAfter('2022-05-30', proclaimed)).toBe('2022-05-30');
  expect(workingDayOnOrAfter('2022-05-30')).toBe('2022-05-31');
});
