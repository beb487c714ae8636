import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { PriceDetail } from '#web/shared/policy/price-detail.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { usePolicyAccount, type AccountProps } from './with-account.tsx';

function Standing({ account }: AccountProps): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { isLive } = useOpenPolicy().policy.standing.cover;
  const { accountBalance, standing } = account;
  const { toPay = 0, onItsWay = 0 } = standing ?? {};
  const amount = money(Math.abs(accountBalance));
  const debt = onItsWay > 0 ? 'policy.billing.owed' : 'policy.billing.debit';
  const side = accountBalance > 0 ? 'policy.billing.credit' : debt;
  return (
    <section className="card billing-standing">
      <h2 className="card-heading">{t('policy.billing.heading')}</h2>
      <DetailList>
        {isLive && <PriceDetail />}
        <Detail label={t('policy.billing.balance')}>
          {accountBalance === 0 ? amount : t(side, { amount })}
        </Detail>
        <Detail label={t('policy.billing.outstanding')}>
          {toPay > 0 ? money(toPay) : t('policy.billing.nothing')}
        </Detail>
        {onItsWay > 0 && <Detail label={t('paying.onItsWay.label')}>{money(onItsWay)}</Detail>}
      </DetailList>
    </section>
  );
}

export default function BillingSidebar(): ReactNode {
  const { t } = useTranslation();
  const { policy, scheme } = useOpenPolicy();
  const { account } = usePolicyAccount();
  if (scheme.hideBillingSidebar || !account) return null;
  const points = [
    ...(policy.standing.payment.hasPaymentsToCome ? (['monthly', 'changes'] as const) : []),
    ...(account.paymentMethodType === 'BACS_DEBIT' ? (['directDebit'] as const) : []),
    'refunds',
  ] as const;
  return (
    <div className="stack">
      <Standing account={account} />
      <section className="card stack">
        <h2 className="card-heading">{t('bills.help.heading')}</h2>
        <ul className="bullets muted small">
          {points.map((point) => (
            <li key={point}>{t(`bills.help.${point}`)}</li>
          ))}
        </ul>
        <ChatButton />
      </section>
    </div>
  );
}
