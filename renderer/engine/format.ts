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
export function formatDate(date: string, formats: Formats, style: DateStyle = 'full'): string {
  const { locale, calendar } = formats;
  const { year, month, day } = partsOf(date);
  const options: Intl.DateTimeFormatOptions = { ...dateStyles[style], timeZone: 'UTC' };
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (!calendar || Number.isNaN(midnight.getTime())) {
    return midnight.toLocaleDateString(locale, options);
  }
  const weekdays = options.weekday === 'short' ? calendar.shortWeekdays : calendar.weekdays;
  const names: Record<string, string | undefined> = {
    month: (options.month === 'short' ? calendar.shortMonths : calendar.months)[month - 1],
    weekday: weekdays[midnight.getUTCDay()],
  };
  const parts = new Intl.DateTimeFormat(locale, options).formatToParts(midnight);
  return parts.map(({ type, value }) => names[type] ?? value).join('');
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
