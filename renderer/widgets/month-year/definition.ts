import { addMonths, type LocalDate } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import type { Input } from '#schemas/generated/config.ts';
import type { Reading } from '../../engine/evaluation.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readParts } from '../typed-parts.ts';
import { readText } from '../typed-text.ts';

/** The last month on offer, as `yyyy-MM`. */
export function horizonOf(input: Input, today: LocalDate): string {
  return addMonths(today, input.meta?.monthsAhead ?? 1).slice(0, 'yyyy-MM'.length);
}

/** Typed as `{month, year}` or `yyyy-MM`. */
export const monthYear: WidgetDefinition = {
  read: (typed, { input, today }) => {
    const horizon = horizonOf(input, today);
    const readMonth = (text: string): Reading => {
      if (!/^[12]\d{3}-(0[1-9]|1[0-2])$/.test(text)) return refuse('invalid');
      return text > horizon ? refuse('latest', { limit: horizon }) : accept(text);
    };
    return typeof typed === 'string'
      ? readText(typed, readMonth)
      : readParts(typed, ['year', 'month'], (digits) => readMonth(digits.join('-')));
  },
  summarise: (value, { formats }) => formatDate(String(value), formats, 'monthYear'),
  errors: ['invalid', 'incomplete', 'tooLong', 'latest'],
  settings: { monthsAhead: 'optional' },
};
