import type { CalendarNames, Formats } from '#schemas/generated/config.ts';

const calendars = new Map<string, CalendarNames>();

function calendarOf(language: string): CalendarNames {
  const namesOf = (dates: number[], options: Intl.DateTimeFormatOptions): string[] => {
    const format = new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
    return dates.map((date) => format.format(date));
  };
  const year = Array.from({ length: 12 }, (_, month) => Date.UTC(2023, month, 1));
  // 1 January 2023 was a Sunday.
  const week = Array.from({ length: 7 }, (_, day) => Date.UTC(2023, 0, day + 1));
  return {
    months: namesOf(year, { month: 'long' }),
    shortMonths: namesOf(year, { month: 'short' }),
    weekdays: namesOf(week, { weekday: 'long' }),
    shortWeekdays: namesOf(week, { weekday: 'short' }),
  };
}

/**
 * A brand's formats, with months and weekdays in the reader's language. The names are spelt out
 * because Chromium has none for Welsh, and would fall back to American English.
 */
export function formatsIn(formats: Formats, language?: string): Formats {
  if (language === undefined || formats.locale.split('-')[0] === language) return formats;
  const calendar = calendars.get(language) ?? calendarOf(language);
  calendars.set(language, calendar);
  return { ...formats, calendar };
}
