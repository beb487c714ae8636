import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CustomerAccount, Policy } from '#schemas/generated/api.ts';
import { useCustomerAccounts } from '#web/api/accounts.ts';
import { Notice } from '#web/ui/notice.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { PayNowButton, SetUpButton } from './payment-buttons.tsx';
import { hasPaymentsToCome, missingMethodOf } from './payment-problems.ts';
import { useViewer } from './session.ts';
import { useFigures } from './use-figures.ts';
import './payment-alerts.css';

interface AlertProps {
  account: CustomerAccount;
  policy: Policy;
}

/** A debt outlasts its policy, but only a live policy can be suspended or cancelled for it. */
function Outstanding({ account, policy }: AlertProps): ReactNode {
  const { t } = useTranslation();
  const { money, day, moment } = useFigures();
  const { admin } = useViewer();
  const { accountCode: number, outstandingAmount, suspendsAt, cancelsAt } = account;
  if (outstandingAmount <= 0) return null;
  const isLive = ['ACTIVE', 'PENDING'].includes(policy.policyDetail.policyStatus);
  const isSuspended = isLive && account.accountStatus === 'SUSPENDED';
  const saveCard = !admin && account.paymentMethodType === 'CARD' && hasPaymentsToCome(policy);
  const heading = isSuspended ? 'paying.suspended.heading' : 'home.alerts.outstanding.heading';
  return (
    <Notice tone="error" heading={t(heading, { amount: money(outstandingAmount) })}>
      <div className="payment-alert">
        <p>
          {t('home.alerts.outstanding.text', { number })}{' '}
          {isSuspended && cancelsAt && t('paying.suspended.text', { moment: moment(cancelsAt) })}
          {isLive && !isSuspended && suspendsAt && t('paying.suspends', { date: day(suspendsAt) })}
        </p>
        <PayNowButton account={account} schemeCode={policy.schemeCode} saveCard={saveCard} />
        {saveCard && <p className="small">{t('paying.keepsCard')}</p>}
      </div>
    </Notice>
  );
}

function MissingMethod({ account, policy }: AlertProps): ReactNode {
  const { t } = useTranslation();
  const { paymentMethodTypes = [] } = schemeOf(useSite(), policy.schemeCode);
  const type = missingMethodOf(account, policy, paymentMethodTypes);
  if (!type) return null;
  const key = type === 'CARD' ? 'home.alerts.noCard' : 'home.alerts.noDirectDebit';
  return (
    <Notice tone="error" heading={t(`${key}.heading`)}>
      <div className="payment-alert">
        <p>{t(`${key}.text`, { number: account.accountCode })}</p>
        <SetUpButton account={account} type={type}>
          {t(`paying.setUp.${type}`)}
        </SetUpButton>
      </div>
    </Notice>
  );
}

/** What is wrong with paying for these policies, each with the button that mends it. */
export function PaymentAlerts({ policies }: { policies: readonly Policy[] }): ReactNode {
  const { t } = useTranslation();
  const { data: accounts, error } = useCustomerAccounts();
  if (!accounts)
    return Boolean(error) && <Notice tone="warning">{t('home.alerts.unavailable')}</Notice>;
  return accounts.flatMap((account) => {
    const policy = policies.find(
      ({ policyNumber, policyDetail }) =>
        policyNumber === account.accountCode && policyDetail.policyStatus !== 'RENEWED',
    );
    if (!policy) return [];
    return [
      <Outstanding key={`${account.accountId} debt`} account={account} policy={policy} />,
      <MissingMethod key={`${account.accountId} method`} account={account} policy={policy} />,
    ];
  });
}
