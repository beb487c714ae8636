import { useTranslation } from 'react-i18next';
import { formatDate, formatPence, type DateStyle } from '#foundation/format.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { useSite } from '#web/ui/site.ts';
import { settlementOf } from './review/outcome.ts';

interface AdjustmentWords {
  /** The day on which it takes effect. */
  date: string;
  /** Without its sign. */
  amount: string;
  /** A sentence on how the sum is paid or given back. */
  settlement: string;
}

export function useAdjustmentWords(adjustment: Adjustment, dateStyle?: DateStyle): AdjustmentWords {
  const { t } = useTranslation();
  const { formats } = useSite();
  const amount = formatPence(Math.abs(adjustment.amountDue), formats);
  const settlement = settlementOf(adjustment);
  const key = settlement === 'card' && adjustment.confirmed ? 'paid' : settlement;
  return {
    date: formatDate(
      dateAt(new Date(adjustment.effectiveAt), formats.timeZone),
      formats,
      dateStyle,
    ),
    amount,
    settlement: t(`adjustment.settlement.${key}`, { amount }),
  };
}
