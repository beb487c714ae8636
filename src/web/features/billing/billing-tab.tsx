import type { ReactNode } from 'react';
import { useOpenPolicy } from '#web/app/open-policy.tsx';
import { PaymentAlerts } from '#web/app/payment-alerts.tsx';
import { PaymentReturn } from '#web/app/payment-return.tsx';
import { Bills } from './bills.tsx';
import { PaymentSettings } from './payment-settings.tsx';
import { WithAccount } from './with-account.tsx';

export default function BillingTab(): ReactNode {
  const { policy } = useOpenPolicy();
  return (
    <PaymentReturn>
      <WithAccount>
        {(account) => (
          <>
            <PaymentAlerts policies={[policy]} />
            <Bills account={account} />
            <PaymentSettings account={account} />
          </>
        )}
      </WithAccount>
    </PaymentReturn>
  );
}
