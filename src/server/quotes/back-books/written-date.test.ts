import { expect, test } from 'vitest';
import { readWrittenDate, readWrittenMonth } from './written-date.ts';

test.each([
  '14/07/1988',
  '14.7.1988',
  '14/\u200e07/\u200e1988',
  '14 Jul 1988',
  '14-Jul-1988',
  '14JUL1988',
  '14th July 1988',
  'Thursday, 14th of July 1988',
  'July 14, 1988',
  '1988-07-14',
  '1988/7/14',
  '19880714',
  '14071988',
  '14/07/1988 00:00',
  '14/07/1988 12:00:00 AM',
  '1988-07-14T00:00:00.000Z',
  '1988-07-14 00:00:00+01:00',
])('%s is 14 July 1988', (written) => {
  expect(readWrittenDate(written)).toEqual({ dates: ['1988-07-14'] });
});

test('the day comes first, and a two-digit year is in either century', () => {
  expect(readWrittenDate('01/02/03')).toEqual({ dates: ['1903-02-01', '2003-02-01'] });
  expect(readWrittenDate('29/02/00')).toEqual({ dates: ['2000-02-29'] });
});

test.each([
  ['7/14/1988', 'US order'],
  ['30/02/1988', 'no such date'],
  ['14 Jly 1988', 'no such date'],
  ['32338', 'day number'],
  ['1988-07-13T23:00:00Z', 'time of day'],
  ['unknown', 'not a date'],
])('%s is refused', (written, words) => {
  expect(readWrittenDate(written)).toEqual({ fault: expect.stringContaining(words) });
});

test.each(['2021-03', '3/2021', 'March 2021', '01/03/2021'])('%s is March 2021', (written) => {
  expect(readWrittenMonth(written)).toEqual({ dates: ['2021-03'] });
});
