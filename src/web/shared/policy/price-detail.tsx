import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fullPayment, regularPayment } from '#domain/credit/payments.ts';
import { discountIn } from '#domain/rating/discount.ts';
import { dateAt } from '#foundation/zone.ts';
import { PriceNote } from '#web/shared/pricing/price-note.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { Detail } from '#web/ui/lists/detail-list.tsx';
import { useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useOpenPolicy } from './open-policy.tsx';

/** The price as it is today: a monthly discount counts only until it ends. */
export function PriceDetail(): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { timeZone } = useSite().formats;
  const { policy, quote } = useOpenPolicy();
  const schedule = activeScheduleOf(quote);
  const { type, payments } = schedule;
  const endAt = discountIn(schedule)?.endAt;
  const hasEnded = payments > 1 && endAt && dateAt(new Date(endAt), timeZone) <= policy.today;
  return (
    <Detail label={t('policy.price')}>
      {money(hasEnded ? fullPayment(schedule) : regularPayment(schedule))}{' '}
      {t(`quote.schedules.${type}.per`)}{' '}
      {!hasEnded && <PriceNote schedule={schedule} className="policy-note" withoutDeposit />}
    </Detail>
  );
}
