import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCustomerAccounts } from '#web/api/accounts.ts';
import { useOpenPolicy } from '#web/app/open-policy.tsx';
import { useFigures } from '#web/app/use-figures.ts';
import { Detail, DetailList } from '#web/ui/detail-list.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { PriceDetail } from './price-detail.tsx';

export default function BillingTab(): ReactNode {
  const { t } = useTranslation();
  const { money } = useFigures();
  const { policyNumber, policyDetail } = useOpenPolicy().policy;
  const { data: accounts, isValidating } = useCustomerAccounts();
  const account = accounts?.find(({ accountCode }) => accountCode === policyNumber);
  if (!account && isValidating) return <Skeleton height="14rem" />;
  if (!account) return <Notice tone="warning">{t('policy.billing.unavailable')}</Notice>;

  const { paymentMethodType = 'none', accountBalance, outstandingAmount } = account;
  const amount = money(Math.abs(accountBalance));
  const side = accountBalance > 0 ? 'policy.billing.credit' : 'policy.billing.debit';
  return (
    <section className="stack">
      <h2>{t('policy.billing.heading')}</h2>
      <div className="card policy-overview">
        <DetailList>
          {['ACTIVE', 'PENDING'].includes(policyDetail.policyStatus) && <PriceDetail />}
          <Detail label={t('policy.billing.method')}>
            {t(`policy.billing.methods.${paymentMethodType}`)}
          </Detail>
          <Detail label={t('policy.billing.balance')}>
            {accountBalance === 0 ? amount : t(side, { amount })}
          </Detail>
          <Detail label={t('policy.billing.outstanding')}>
            {outstandingAmount > 0 ? money(outstandingAmount) : t('policy.billing.nothing')}
          </Detail>
        </DetailList>
      </div>
    </section>
  );
}
