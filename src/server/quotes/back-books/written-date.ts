// Dates as people and spreadsheets in the UK write them. Nothing is guessed.
import { isLocalDate, type LocalDate } from '#foundation/calendar.ts';

/** A two-digit year gives a date in each century. */
export type DateReading = { dates: LocalDate[] } | { fault: string };

const monthNames =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const weekday = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const time = /(?:t|,? )(\d{1,2}:\d\d.*)$/;
const midnight = /^(0?0:00(:00(\.0+)?)?|12:00(:00)? ?am) ?(z|utc|gmt|bst|[+-]\d\d(:?\d\d)?)?$/;

const gap = '[ ,./-]+';
const day = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?(?: of)?`;
const monthName = '(?<month>[a-z]{3,})';
const anyMonth = String.raw`(?<month>\d{1,2}|[a-z]{3,})`;
const year = String.raw`'?(?<year>\d{4}|\d\d)`;
const fullYear = String.raw`(?<year>(?:19|20)\d\d)`;

const layouts = [
  [fullYear, anyMonth, day].join(gap),
  [day, anyMonth, year].join(gap),
  [monthName, day, year].join(gap),
  `${day}${monthName}${year}`,
  // No month is 19 or 20, so eight digits fit one of these at most.
  String.raw`${fullYear}(?<month>0\d|1[0-2])(?<day>\d\d)`,
  String.raw`(?<day>\d\d)(?<month>\d\d)${fullYear}`,
].map((layout) => new RegExp(`^${layout}$`));

const monthLayouts = [[fullYear, anyMonth].join(gap), [anyMonth, year].join(gap)].map(
  (layout) => new RegExp(`^${layout}$`),
);

function datesOf(parts: Record<string, string | undefined>): LocalDate[] {
  const { year: years = '', month = '', day: date = '1' } = parts;
  const number = /^\d/.test(month)
    ? month
    : String(monthNames.findIndex((name) => name.startsWith(month)) + 1);
  return (years.length === 2 ? [`19${years}`, `20${years}`] : [years])
    .map((each) => `${each}-${number.padStart(2, '0')}-${date.padStart(2, '0')}`)
    .filter(isLocalDate);
}

function partsIn(text: string, shapes: readonly RegExp[]): Record<string, string> | undefined {
  return shapes.map((layout) => layout.exec(text)?.groups).find(Boolean);
}

export function readWrittenDate(written: string): DateReading {
  const whole = written
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(weekday, '');
  const clock = time.exec(whole)?.[1];
  if (clock !== undefined && !midnight.test(clock)) {
    return {
      fault: 'It has a time of day, so a time zone may have moved the date. Give the date alone.',
    };
  }
  const text = whole.replace(time, '');
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    return {
      fault: "This is a spreadsheet's day number. Format the column as dates and save it again.",
    };
  }
  const parts = partsIn(text, layouts);
  if (!parts) return { fault: 'This is not a date. Write it like 14/07/1988.' };
  const dates = datesOf(parts);
  if (dates.length > 0) return { dates };
  const isMonthFirst = datesOf({ ...parts, day: parts.month, month: parts.day }).length > 0;
  return {
    fault: isMonthFirst
      ? "This is in US order, month first, so the file's other dates may be too. Save them all as day/month/year."
      : 'There is no such date.',
  };
}

/** As `yyyy-MM`. A spreadsheet turns a month into its first day, so a whole date will do. */
export function readWrittenMonth(written: string): DateReading {
  const parts = partsIn(written.toLowerCase(), monthLayouts);
  const months = parts ? datesOf(parts) : [];
  const reading = months.length > 0 ? { dates: months } : readWrittenDate(written);
  return 'dates' in reading ? { dates: reading.dates.map((date) => date.slice(0, 7)) } : reading;
}
