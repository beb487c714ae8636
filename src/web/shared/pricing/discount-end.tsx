import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { discountIn } from '#domain/rating/discount.ts';
import type { PaymentSchedule } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

interface DiscountEndProps {
  schedule: PaymentSchedule;
  className?: string;
  /** It stands alone, and does not run on from a price. */
  sentence?: boolean;
}

/** Goes wherever a monthly price is shown, so that a discounted one is never taken to last. */
export function DiscountEnd({ schedule, className, sentence }: DiscountEndProps): ReactNode {
  const { t } = useTranslation();
  const { lastDay, money } = useFormatters();
  const { payments, totals } = schedule;
  const endAt = discountIn(schedule)?.endAt;
  if (!endAt || payments === 1) return null;
  return (
    <span className={className}>
      {t(sentence ? 'promotion.lasts' : 'promotion.until', {
        date: lastDay(endAt),
        amount: money(totals.totalPremium),
      })}
    </span>
  );
}
