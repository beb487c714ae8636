import { expect, test } from 'vitest';
import { formatDate } from './format.ts';

const formats = { locale: 'en-GB', currency: 'GBP', timeZone: 'Europe/London' };

test.each([
  ['short', '08 Sep 2026'],
  ['full', '8 September 2026'],
] as const)('a %s date in September is "%s"', (style, text) => {
  expect(formatDate('2026-09-08', formats, style)).toBe(text);
});
