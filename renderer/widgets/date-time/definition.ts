import { isLocalDate } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import { instantAt, toZonedText, wallTimeAt } from '#foundation/zone.ts';
import type { Reading } from '../../engine/evaluation.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readParts } from '../typed-parts.ts';
import { readText } from '../typed-text.ts';

const isoDateTime =
  /^([12][\d-]{9})T((?:[01]\d|2[0-3]):[0-5]\d)(?::00(?:\.0+)?)?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?$/;

function readDateTime(text: string, timeZone: string): Reading {
  const [, date, time, offset] = isoDateTime.exec(text) ?? [];
  if (!date || !time || !isLocalDate(date)) return refuse('invalid');
  if (offset) return accept(toZonedText(new Date(text), timeZone));
  const instant = instantAt({ date, time }, timeZone);
  const exists = wallTimeAt(instant, timeZone).time === time;
  return exists ? accept(toZonedText(instant, timeZone)) : refuse('skippedTime');
}

/** Typed as `{year, month, day, hour, minute}` in the brand's time zone, or as ISO text. */
export const dateTime: WidgetDefinition = {
  read: (typed, { timeZone }) =>
    typeof typed === 'string'
      ? readText(typed, (text) => readDateTime(text, timeZone))
      : readParts(typed, ['year', 'month', 'day', 'hour', 'minute'], (digits) =>
          readDateTime(`${digits.slice(0, 3).join('-')}T${digits.slice(3).join(':')}`, timeZone),
        ),
  summarise: (value, { formats }) => {
    const { date, time } = wallTimeAt(new Date(String(value)), formats.timeZone);
    return `${formatDate(date, formats)}, ${time}`;
  },
  errors: ['invalid', 'incomplete', 'tooLong', 'skippedTime'],
  settings: { earliestYear: 'optional', latestYear: 'optional' },
};
