import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { discountIn } from '#domain/proposal/discount.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import { DiscountEnd } from './discount-end.tsx';
import { useOpenPolicy } from './open-policy.tsx';
import { activeScheduleOf } from './proposal-details.ts';
import { useFigures } from './use-figures.ts';
import { Detail } from '#web/ui/detail-list.tsx';
import { useSite } from '#web/ui/site.ts';

/** The price as it is today: a monthly discount counts only until it ends. */
export function PriceDetail(): ReactNode {
  const { t } = useTranslation();
  const { money } = useFigures();
  const { timeZone } = useSite().formats;
  const { policy, quote } = useOpenPolicy();
  const schedule = activeScheduleOf(quote);
  const { type, payments, totals } = schedule;
  const endAt = discountIn(schedule)?.endAt;
  const hasEnded = payments > 1 && endAt && dateAt(new Date(endAt), timeZone) <= policy.today;
  return (
    <Detail label={t('policy.price')}>
      {money(hasEnded ? totals.totalPremium : totals.discountedAmount)}{' '}
      {t(`quote.schedules.${type}.per`)}{' '}
      {!hasEnded && <DiscountEnd schedule={schedule} className="policy-note" />}
    </Detail>
  );
}
