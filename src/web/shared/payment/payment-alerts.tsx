import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type {
  CustomerAccount,
  PaymentMethodType,
  PaymentStanding,
  Policy,
} from '#schemas/generated/api.ts';
import { useCustomerAccounts } from '#web/api/accounts.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { Notice } from '#web/ui/notice.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { missingMethodOf } from './missing-method.ts';
import { PayNowButton, SetUpButton } from './payment-buttons.tsx';

interface AlertProps {
  account: CustomerAccount;
  policy: Policy;
}

/** The sentences that follow the heading, in the order in which things will happen. */
function useArrearsText(standing: PaymentStanding, number: string): string {
  const { t } = useTranslation();
  const { money, day, moment } = useFormatters();
  const { stage, toPay, onItsWay, collectsOn, retriesOn, suspendsAt, cancelsAt } = standing;
  const isAsked = toPay > 0;
  const debt = stage === 'LEFT_OWING' ? 'paying.leftOwing' : 'home.alerts.outstanding.text';
  return [
    t(isAsked ? debt : 'paying.onItsWay.text', { number }),
    isAsked && onItsWay > 0 && t('paying.onItsWay.part', { amount: money(onItsWay) }),
    !isAsked && collectsOn && t('paying.onItsWay.date', { date: day(collectsOn) }),
    retriesOn && t('paying.retries', { date: day(retriesOn) }),
    isAsked && suspendsAt && t('paying.suspends', { date: day(suspendsAt) }),
    cancelsAt && t('paying.suspended.text', { moment: moment(cancelsAt) }),
    stage === 'ON_HOLD' && t('paying.suspended.onHold'),
  ]
    .filter(Boolean)
    .join(' ');
}

function Arrears({
  account,
  policy,
  standing,
}: AlertProps & { standing: PaymentStanding }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { admin } = useViewer();
  const text = useArrearsText(standing, account.accountCode);
  const { stage, toPay, onItsWay, hasPaymentsToCome } = standing;
  if (toPay === 0) {
    return (
      <Notice tone="info" heading={t('paying.onItsWay.heading', { amount: money(onItsWay) })}>
        {text}
      </Notice>
    );
  }
  const isSuspended = stage === 'SUSPENDED' || stage === 'ON_HOLD';
  const saveCard = !admin && account.paymentMethodType === 'CARD' && hasPaymentsToCome;
  const heading = isSuspended ? 'paying.suspended.heading' : 'home.alerts.outstanding.heading';
  return (
    <Notice tone="error" heading={t(heading, { amount: money(toPay) })}>
      <div className="notice-prompt">
        <p>{text}</p>
        <PayNowButton
          account={account}
          amount={toPay}
          schemeCode={policy.schemeCode}
          saveCard={saveCard}
        />
        {saveCard && <p className="small">{t('paying.keepsCard')}</p>}
      </div>
    </Notice>
  );
}

/** Goes before whatever sets up a new way to pay, because that pays the arrears too. */
export function ArrearsFirst({
  account,
  types,
}: {
  account: CustomerAccount;
  types: readonly PaymentMethodType[];
}): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const amount = account.standing?.toPay;
  if (!amount) return null;
  return (
    <p>
      {types.map((type) => t(`paying.arrearsFirst.${type}`, { amount: money(amount) })).join(' ')}
    </p>
  );
}

function MissingMethod({ account, policy }: AlertProps): ReactNode {
  const { t } = useTranslation();
  const { paymentMethodTypes = [] } = schemeOf(useSite(), policy.schemeCode);
  const type = missingMethodOf(account, paymentMethodTypes);
  if (!type) return null;
  const key = type === 'CARD' ? 'home.alerts.noCard' : 'home.alerts.noDirectDebit';
  return (
    <Notice tone="error" heading={t(`${key}.heading`)}>
      <div className="notice-prompt">
        <p>{t(`${key}.text`, { number: account.accountCode })}</p>
        <ArrearsFirst account={account} types={[type]} />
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
    const { standing } = account;
    if (!policy || !standing) return [];
    return [
      standing.overdue > 0 && (
        <Arrears
          key={`${account.accountId} debt`}
          account={account}
          policy={policy}
          standing={standing}
        />
      ),
      <MissingMethod key={`${account.accountId} method`} account={account} policy={policy} />,
    ];
  });
}
