import { useTranslation } from 'react-i18next';
import type { DateStyle } from '#foundation/format.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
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
  const { day, money } = useFormatters();
  const amount = money(Math.abs(adjustment.amountDue));
  const settlement = settlementOf(adjustment);
  const key = settlement === 'card' && adjustment.confirmed ? 'paid' : settlement;
  return {
    date: day(adjustment.effectiveAt, dateStyle),
    amount,
    settlement: t(`adjustment.settlement.${key}`, { amount }),
  };
}
