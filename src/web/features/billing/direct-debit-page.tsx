import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { ArrearsFirst } from '#web/shared/payment/payment-alerts.tsx';
import { SetUpButton } from '#web/shared/payment/payment-buttons.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { IconRows } from '#web/ui/lists/icon-row.tsx';
import { Guarantee } from './guarantee.tsx';
import { MethodRow } from './method-row.tsx';
import { SubPage } from './sub-page.tsx';
import { WithAccount, type AccountProps } from './with-account.tsx';

function Invitation({ account, back }: AccountProps & { back: string }): ReactNode {
  const { t } = useTranslation();
  const { paymentMethod, standing } = account;
  return (
    <SubPage heading={t('paying.directDebit.title')}>
      <p>{t('paying.directDebit.text')}</p>
      {standing?.hasMethod && (
        <>
          <p>{t('paying.directDebit.replaces')}</p>
          <IconRows>
            <MethodRow method={paymentMethod} />
          </IconRows>
        </>
      )}
      <ArrearsFirst account={account} types={['BACS_DEBIT']} />
      <div className="actions">
        <SetUpButton account={account} type="BACS_DEBIT" back={back}>
          {t('paying.directDebit.continue')}
        </SetUpButton>
      </div>
      <Guarantee open />
    </SubPage>
  );
}

/** It has an address of its own so that an e-mail can link to it. */
export default function DirectDebitPage(): ReactNode {
  const { policy, scheme, basePath } = useOpenPolicy();
  const back = `${basePath}/billing`;
  const { isLive } = policy.standing.cover;
  if (!isLive || !scheme.paymentMethodTypes?.includes('BACS_DEBIT'))
    return <Navigate to={back} replace />;
  return <WithAccount>{(account) => <Invitation account={account} back={back} />}</WithAccount>;
}
