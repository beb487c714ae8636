export type DateBoxes = Record<'day' | 'month' | 'year', string>;

const dayFirst = /^(?<day>\d{1,2})[\s/.-]+(?<month>\d{1,2})[\s/.-]+(?<year>\d{4})$/;
const yearFirst = /^(?<year>\d{4})[/.-](?<month>\d{1,2})[/.-](?<day>\d{1,2})$/;

/** Splits a date written in one piece, whether or not there is such a day. */
export function splitWholeDate(text: string): DateBoxes | undefined {
  const trimmed = text.replace(/\p{Cf}/gu, '').trim();
  const { day, month, year } = (dayFirst.exec(trimmed) ?? yearFirst.exec(trimmed))?.groups ?? {};
  return day && month && year ? { day, month, year } : undefined;
}
