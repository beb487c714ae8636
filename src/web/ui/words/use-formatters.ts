import { useTranslation } from 'react-i18next';
import { formatDate, formatPence, formatPounds, type DateStyle } from '#foundation/format.ts';
import { dateAt } from '#foundation/zone.ts';
import { useSite } from '../site.ts';

export interface Formatters {
  money: (pence: number) => string;
  /** For a line of a sum: a true minus sign lines up with the digits. */
  signedMoney: (pence: number) => string;
  pounds: (amount: number) => string;
  /** Takes a date or an instant. */
  day: (when: string, style?: DateStyle) => string;
  /** What ends at midnight was last good on the day before. */
  lastDay: (end: string) => string;
  time: (instant: string) => string;
  /** Cover that ends at midnight does not cover that day, so an end always has its time. */
  moment: (instant: string) => string;
}

/** Amounts and instants in words, in the brand's currency and time zone. */
export function useFormatters(): Formatters {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { locale, timeZone } = formats;
  const day: Formatters['day'] = (when, style) =>
    formatDate(when.includes('T') ? dateAt(new Date(when), timeZone) : when, formats, style);
  const time: Formatters['time'] = (instant) =>
    new Date(instant).toLocaleTimeString(locale, { timeStyle: 'short', timeZone });
  return {
    money: (pence) => formatPence(pence, formats),
    signedMoney: (pence) => formatPence(pence, formats).replace('-', '−'),
    pounds: (amount) => formatPounds(amount, formats),
    day,
    lastDay: (end) => day(new Date(Date.parse(end) - 1).toISOString()),
    time,
    moment: (instant) => t('policy.moment', { time: time(instant), date: day(instant) }),
  };
}
