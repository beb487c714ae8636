import { useTranslation } from 'react-i18next';
import type { BusinessFigures } from '#schemas/generated/api.ts';
import { useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

export const measures = [
  'quotes',
  'sales',
  'conversion',
  'premium',
  'cancellations',
  'renewals',
] as const;

export type Measure = (typeof measures)[number];

export const shareOf = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

/** A count, a share of one, or pounds. With no quotes there is no conversion, which is not nought. */
export function valueOf(
  measure: Measure,
  figures: BusinessFigures | undefined,
): number | undefined {
  if (!figures) return undefined;
  if (measure === 'conversion')
    return figures.quotes > 0 ? figures.converted / figures.quotes : undefined;
  return measure === 'premium' ? figures.premium / 100 : figures[measure];
}

type Precision = 'exact' | 'rounded' | 'axis';

export function useMeasureFormat(): (
  measure: Measure,
  value?: number,
  precision?: Precision,
) => string {
  const { locale, currency } = useSite().formats;
  return (measure, value, precision = 'exact') => {
    if (value === undefined) return '–';
    const pence = precision === 'exact' ? 2 : 0;
    const own: Partial<Record<Measure, Intl.NumberFormatOptions>> = {
      conversion: { style: 'percent', minimumFractionDigits: precision === 'axis' ? 0 : 1 },
      premium: {
        style: 'currency',
        currency,
        minimumFractionDigits: pence,
        maximumFractionDigits: pence,
      },
    };
    const brief = { notation: 'compact', maximumFractionDigits: 1 } as const;
    const options = { ...own[measure], ...(precision === 'axis' && brief) };
    return value.toLocaleString(locale, options).replace('-', '−');
  };
}

export function useDates(): (from: string, to: string) => string {
  const { t } = useTranslation();
  const { day } = useFormatters();
  return (from, to) =>
    from === to
      ? day(from, 'short')
      : t('business.dates', { from: day(from, 'short'), to: day(to, 'short') });
}

/** Round values that take in nought and both extremes, from the top down. None is closer than `least`. */
export function ticksFor(low: number, high: number, least: number): number[] {
  const rough = Math.max((high - low) / 4, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const bottom = Math.floor(low / step);
  const top = Math.max(Math.ceil(high / step), bottom + 2);
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}
