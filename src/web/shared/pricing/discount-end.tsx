import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { discountIn } from '#domain/rating/discount.ts';
import { formatDate, formatPence } from '#foundation/format.ts';
import { dateAt } from '#foundation/zone.ts';
import type { PaymentSchedule } from '#schemas/generated/api.ts';
import { useSite } from '#web/ui/site.ts';

interface DiscountEndProps {
  schedule: PaymentSchedule;
  className?: string;
  /** It stands alone, and does not run on from a price. */
  sentence?: boolean;
}

/** Goes wherever a monthly price is shown, so that a discounted one is never taken to last. */
export function DiscountEnd({ schedule, className, sentence }: DiscountEndProps): ReactNode {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { payments, totals } = schedule;
  const endAt = discountIn(schedule)?.endAt;
  if (!endAt || payments === 1) return null;
  // It ends at midnight, so its last day is the one before.
  const lastDay = dateAt(new Date(Date.parse(endAt) - 1), formats.timeZone);
  return (
    <span className={className}>
      {t(sentence ? 'promotion.lasts' : 'promotion.until', {
        date: formatDate(lastDay, formats),
        amount: formatPence(totals.totalPremium, formats),
      })}
    </span>
  );
}
