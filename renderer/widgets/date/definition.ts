import { isLocalDate } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import type { Reading } from '../../engine/evaluation.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readParts } from '../typed-parts.ts';
import { readText } from '../typed-text.ts';

function readIsoDate(text: string): Reading {
  return /^[12]/.test(text) && isLocalDate(text) ? accept(text) : refuse('invalid');
}

/** Typed as `{day, month, year}` or `yyyy-MM-dd`. An impossible date is never rolled over. */
export const date: WidgetDefinition = {
  read: (typed) =>
    typeof typed === 'string'
      ? readText(typed, readIsoDate)
      : readParts(typed, ['year', 'month', 'day'], (digits) => readIsoDate(digits.join('-'))),
  summarise: (value, { formats }) => formatDate(String(value), formats),
  errors: ['invalid', 'incomplete', 'tooLong'],
  settings: { autoAdvance: 'optional' },
};
