import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { useAccountActions } from '#web/api/accounts.ts';
import { ArrearsFirst } from '#web/shared/payment/payment-alerts.tsx';
import { SetUpButton } from '#web/shared/payment/payment-buttons.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { useViewer } from '#web/shared/session/session.ts';
import { IconRows } from '#web/ui/lists/icon-row.tsx';
import { useSite } from '#web/ui/site.ts';
import { DayRow } from './day-row.tsx';
import { Guarantee } from './guarantee.tsx';
import { MethodRow } from './method-row.tsx';
import type { AccountProps } from './with-account.tsx';

function DayRows({ account }: AccountProps): ReactNode {
  const { policyId } = useOpenPolicy().policy;
  const { features } = useSite();
  const { admin } = useViewer();
  const { choosePaymentDay, chooseBillingDay } = useAccountActions();
  return (
    <>
      <DayRow
        kind="paymentDay"
        day={account.paymentDay}
        choose={(day) => choosePaymentDay(account.accountId, policyId, day)}
      />
      {admin && features.allowModifyBillingDay && account.allowModifyBillingDay && (
        <DayRow
          kind="billingDay"
          day={account.billingDay}
          choose={(day) => chooseBillingDay(policyId, day)}
        />
      )}
    </>
  );
}

function MethodButtons({ account }: AccountProps): ReactNode {
  const { t } = useTranslation();
  const { scheme, basePath } = useOpenPolicy();
  const held = account.standing?.hasMethod ? account.paymentMethod : undefined;
  const otherwise = held ? 'switchTo' : 'setUp';
  return (
    <div className="actions">
      {scheme.paymentMethodTypes?.map((type) => {
        const label = t(`paying.${held?.type === type ? 'change' : otherwise}.${type}`);
        return type === 'CARD' ? (
          <SetUpButton key={type} variant="secondary" account={account} type={type}>
            {label}
          </SetUpButton>
        ) : (
          <Button
            key={type}
            variant="secondary"
            component={Link}
            to={`${basePath}/billing/direct-debit`}
          >
            {label}
          </Button>
        );
      })}
    </div>
  );
}

export function PaymentSettings({ account }: AccountProps): ReactNode {
  const { t } = useTranslation();
  const { policy, scheme } = useOpenPolicy();
  const { isLive } = policy.standing.cover;
  if (!isLive && !account.paymentMethod) return null;
  return (
    <section className="stack" aria-label={t('paying.heading')}>
      <h2>{t('paying.heading')}</h2>
      <IconRows>
        {policy.standing.payment.hasPaymentsToCome && <DayRows account={account} />}
        <MethodRow method={account.paymentMethod} />
      </IconRows>
      {isLive && <ArrearsFirst account={account} types={scheme.paymentMethodTypes ?? []} />}
      {isLive && <MethodButtons account={account} />}
      {account.paymentMethodType === 'BACS_DEBIT' && <Guarantee />}
    </section>
  );
}
