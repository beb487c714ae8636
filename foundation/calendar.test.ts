import { expect, test } from 'vitest';
import { addMonths, addYears, compareDates, isLocalDate, yearsBetween } from './calendar.ts';
import { instantAt, startOfDay, toZonedText, wallTimeAt } from './zone.ts';

test.each([
  ['2005-03-01', '2024-02-29', 18],
  ['2005-03-01', '2024-03-01', 19],
  ['2008-02-29', '2027-02-28', 18],
  ['2008-02-29', '2027-03-01', 19],
  ['2008-02-29', '2028-02-29', 20],
  ['2002', '2026-12-31', 24],
])('from %s, on %s, is %i years', (from, to, years) => {
  expect(yearsBetween(from, to)).toBe(years);
});

test('the anniversary of 29 February is 1 March, but a month after 31 January is in February', () => {
  expect([addYears('2008-02-29', 19), addYears('2008-02-29', 16)]).toEqual([
    '2027-03-01',
    '2024-02-29',
  ]);
  expect([1, 2, 3].map((months) => addMonths('2027-01-31', months))).toEqual([
    '2027-02-28',
    '2027-03-31',
    '2027-04-30',
  ]);
});

test.each([
  ['1990-02-31', false],
  ['2001-02-29', false],
  ['1900-02-29', false],
  ['2000-02-29', true],
  ['2000-13-01', false],
  ['2000-1-1', false],
])('%s is a date: %s', (text, real) => expect(isLocalDate(text)).toBe(real));

test('a day is neither before nor after its own month', () => {
  expect([compareDates('2027-03-01', '2027-03'), compareDates('2027-02-28', '2027-03')]).toEqual([
    0, -1,
  ]);
});

test.each([
  [addMonths('2027-03-15', 1), '2027-04-14T23:00:00.000Z'],
  [addMonths('2027-10-15', 1), '2027-11-15T00:00:00.000Z'],
  ['2027-03-28', '2027-03-28T00:00:00.000Z'],
  ['2027-10-31', '2027-10-30T23:00:00.000Z'],
  ['1970-01-15', '1970-01-14T23:00:00.000Z'],
])('%s begins in London at %s', (date, instant) => {
  expect(startOfDay(date, 'Europe/London').toISOString()).toBe(instant);
  expect(wallTimeAt(new Date(instant), 'Europe/London')).toEqual({ date, time: '00:00' });
});

test('a time that the clocks repeat is the first of the two', () => {
  const instant = instantAt({ date: '2027-10-31', time: '01:30' }, 'Europe/London');
  expect(toZonedText(instant, 'Europe/London')).toBe('2027-10-31T01:30:00+01:00');
});
