import { useTranslation } from 'react-i18next';
import { formatDate, formatPence, type DateStyle } from '#foundation/format.ts';
import { dateAt } from '#foundation/zone.ts';
import { useSite } from '#web/ui/site.ts';

export interface Figures {
  money: (pence: number) => string;
  day: (instant: string, style?: DateStyle) => string;
  time: (instant: string) => string;
  /** Cover that ends at midnight does not cover that day, so an end always has its time. */
  moment: (instant: string) => string;
}

/** Amounts and instants in words, in the brand's currency and time zone. */
export function useFigures(): Figures {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { locale, timeZone } = formats;
  const day: Figures['day'] = (instant, style) =>
    formatDate(dateAt(new Date(instant), timeZone), formats, style);
  const time: Figures['time'] = (instant) =>
    new Date(instant).toLocaleTimeString(locale, { timeStyle: 'short', timeZone });
  return {
    money: (pence) => formatPence(pence, formats),
    day,
    time,
    moment: (instant) => t('policy.moment', { time: time(instant), date: day(instant) }),
  };
}
