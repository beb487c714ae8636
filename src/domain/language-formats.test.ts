import { expect, test } from 'vitest';
import { formatDate } from '#foundation/format.ts';
import { formatsIn } from './language-formats.ts';

const british = { locale: 'en-GB', currency: 'GBP', timeZone: 'Europe/London' };

test.each([
  ['full', '1 Gorffennaf 2027'],
  ['short', '01 Gor 2027'],
  ['weekday', 'Dydd Iau 1 Gorffennaf'],
  ['shortWeekday', 'Iau'],
  ['monthYear', 'Gorffennaf 2027'],
] as const)('a %s date in Welsh is %s', (style, text) => {
  expect(formatDate('2027-07-01', formatsIn(british, 'cy'), style)).toBe(text);
});

test("the locale's own language needs no names", () => {
  expect(formatsIn(british, 'en')).toEqual(british);
});
