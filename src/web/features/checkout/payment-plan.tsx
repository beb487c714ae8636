import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { feesToPay, fullPayment, regularPayment } from '#domain/credit/payments.ts';
import { discountIn } from '#domain/rating/discount.ts';
import type { Checkout } from '#schemas/generated/api.ts';
import { PriceNote } from '#web/shared/pricing/price-note.tsx';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { IconRow } from '#web/ui/lists/icon-row.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

/** What is paid, when and how. */
export function PaymentPlan({ checkout }: { checkout: Checkout }): ReactNode {
  const { t } = useTranslation();
  const { day, money } = useFormatters();
  const { quote, today } = useOpenProposal().proposal;
  const { method, amountDue } = checkout;
  const schedule = activeScheduleOf(quote);
  const { payments } = schedule;
  const fees = feesToPay(quote.fees);
  const staysDiscounted = (discountIn(schedule)?.payments ?? 0) > 1;
  const startDate = quote.startDate ?? today;
  const firstBy = method === 'DIRECT_DEBIT' && !checkout.needsCard ? 'bank' : 'card';
  const laterBy = method === 'CARD' ? 'card' : 'bank';
  const first = amountDue === 0 ? 'nothing' : firstBy;
  return (
    <ul className="plain-list">
      <IconRow
        icon={firstBy}
        title={t(`checkout.first.${first}.title`, { amount: money(amountDue) })}
      >
        <p className="small muted">
          {t(`checkout.first.${first}.text`)}
          {fees > 0 && ` ${t('charges.included', { amount: money(fees) })}`}
        </p>
      </IconRow>
      {payments > 1 && (
        <IconRow
          icon={laterBy === firstBy ? 'calendar' : laterBy}
          title={t(`checkout.later.${laterBy}.title`, {
            amount: money(staysDiscounted ? regularPayment(schedule) : fullPayment(schedule)),
          })}
        >
          <p className="small muted">
            {staysDiscounted && <PriceNote schedule={schedule} sentence withoutDeposit />}{' '}
            {t(`checkout.later.${laterBy}.text`)}
          </p>
        </IconRow>
      )}
      <IconRow
        icon="shield"
        title={t(startDate > today ? 'checkout.starts.later' : 'checkout.starts.today', {
          date: day(startDate),
        })}
      >
        <p className="small muted">{t('checkout.starts.text')}</p>
      </IconRow>
    </ul>
  );
}
