import type { ReactNode } from 'react';
import { useBills } from '#web/api/accounts.ts';
import { PaymentAlerts } from '#web/shared/payment/payment-alerts.tsx';
import { PaymentReturn } from '#web/shared/payment/payment-return.tsx';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Bills } from './bills.tsx';
import { PaymentSettings } from './payment-settings.tsx';
import { WithAccount, type AccountProps } from './with-account.tsx';

/** Shown any sooner, the settings would move when the bills arrived above them. */
function AfterBills({ account }: AccountProps): ReactNode {
  const { data, error } = useBills(account.accountId);
  return Boolean(data ?? error) && <PaymentSettings account={account} />;
}

export default function BillingTab(): ReactNode {
  const { policy } = useOpenPolicy();
  return (
    <PaymentReturn>
      <WithAccount>
        {(account) => (
          <>
            <PaymentAlerts policies={[policy]} />
            <Bills account={account} />
            <AfterBills account={account} />
          </>
        )}
      </WithAccount>
    </PaymentReturn>
  );
}
