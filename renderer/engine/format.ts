import type { Formats } from '#schemas/generated/config.ts';
import { partsOf } from './calendar.ts';

const dateStyles = {
  /** 1 July 2027 */
  full: { day: 'numeric', month: 'long', year: 'numeric' },
  /** 01 Jul 2027 */
  short: { day: '2-digit', month: 'short', year: 'numeric' },
  /** Thursday 1 July */
  weekday: { weekday: 'long', day: 'numeric', month: 'long' },
  /** Thu */
  shortWeekday: { weekday: 'short' },
  /** July 2027 */
  monthYear: { month: 'long', year: 'numeric' },
  /** July */
  month: { month: 'long' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof dateStyles;

/** Formats a calendar date or month. It reads the same in every time zone. */
export function formatDate(date: string, { locale }: Formats, style: DateStyle = 'full'): string {
  const { year, month, day } = partsOf(date);
  const options = { ...dateStyles[style], timeZone: 'UTC' };
  return new Date(Date.UTC(year, month - 1, day)).toLocaleDateString(locale, options);
}

export function formatNumber(value: number, { locale }: Formats): string {
  return value.toLocaleString(locale);
}

export function formatPounds(pounds: number, { locale, currency }: Formats): string {
  return pounds.toLocaleString(locale, { style: 'currency', currency, maximumFractionDigits: 0 });
}

export function formatPence(pence: number, { locale, currency }: Formats): string {
  return (pence / 100).toLocaleString(locale, { style: 'currency', currency });
}

/** Fills each {{name}}. One with no value stays as it is, so that the gap can be seen. */
export function interpolate(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole, name: string) =>
    String(values[name] ?? whole),
  );
}
