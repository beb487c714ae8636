import { createInstance } from 'i18next';
import { partsOf } from './calendar.ts';
import { kept } from './memo.ts';

interface Formats {
  currency: string;
  locale: string;
  /** For a language whose names a browser may not know. */
  calendar?: Record<'months' | 'shortMonths' | 'weekdays' | 'shortWeekdays', string[]>;
}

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

// Making a format takes far longer than using it.
const dateFormats = new Map<string, Intl.DateTimeFormat>();
const numberFormats = new Map<string, Intl.NumberFormat>();

function numberFormat(locale: string, options: Intl.NumberFormatOptions = {}): Intl.NumberFormat {
  const make = (): Intl.NumberFormat => new Intl.NumberFormat(locale, options);
  return kept(numberFormats, locale + JSON.stringify(options), make);
}

/** Formats a calendar date or month. It reads the same in every time zone. */
export function formatDate(date: string, formats: Formats, style: DateStyle = 'full'): string {
  const { locale, calendar } = formats;
  const { year, month, day } = partsOf(date);
  const options: Intl.DateTimeFormatOptions = { ...dateStyles[style], timeZone: 'UTC' };
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (Number.isNaN(midnight.getTime())) return String(midnight);
  const make = (): Intl.DateTimeFormat => new Intl.DateTimeFormat(locale, options);
  const format = kept(dateFormats, `${locale} ${style}`, make);
  // British English alone gives September four letters.
  if (!calendar)
    return locale.startsWith('en')
      ? format.format(midnight).replace(/Sept\b/, 'Sep')
      : format.format(midnight);
  const weekdays = options.weekday === 'short' ? calendar.shortWeekdays : calendar.weekdays;
  const names: Record<string, string | undefined> = {
    month: (options.month === 'short' ? calendar.shortMonths : calendar.months)[month - 1],
    weekday: weekdays[midnight.getUTCDay()],
  };
  const parts = format.formatToParts(midnight);
  return parts.map(({ type, value }) => names[type] ?? value).join('');
}

export function formatNumber(value: number, { locale }: Formats): string {
  return numberFormat(locale, { maximumFractionDigits: 10 }).format(value);
}

/** With pence only if it has any. */
export function formatPounds(pounds: number, { locale, currency }: Formats): string {
  const maximumFractionDigits = Number.isInteger(pounds) ? 0 : 2;
  return numberFormat(locale, { style: 'currency', currency, maximumFractionDigits }).format(
    pounds,
  );
}

export function formatPence(pence: number, { locale, currency }: Formats): string {
  return numberFormat(locale, { style: 'currency', currency }).format(pence / 100);
}

const i18n = createInstance();
void i18n.init({ initAsync: false, interpolation: { escapeValue: false } });

/** Fills each {{name}}. One with no value stays as it is, so that the gap can be seen. */
export function interpolate(template: string, values: Record<string, string | number>): string {
  return i18n.services.interpolator.interpolate(template, values, 'en', {});
}

const kilobyte = 1024;
const megabyte = kilobyte * kilobyte;

export function formatFileSize(bytes: number, { locale }: Formats): string {
  const [unit, amount] =
    bytes < megabyte ? ['kilobyte', Math.ceil(bytes / kilobyte)] : ['megabyte', bytes / megabyte];
  return numberFormat(locale, { style: 'unit', unit, maximumFractionDigits: 1 }).format(amount);
}
