import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CustomerAccount } from '#schemas/generated/api.ts';
import { useCustomerAccounts } from '#web/api/accounts.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import './billing.css';

export interface AccountProps {
  account: CustomerAccount;
}

export function usePolicyAccount(): { account?: CustomerAccount; isValidating: boolean } {
  const { policyNumber } = useOpenPolicy().policy;
  const { data: accounts, isValidating } = useCustomerAccounts();
  return {
    account: accounts?.find(({ accountCode }) => accountCode === policyNumber),
    isValidating,
  };
}

/** Holds the room of something that is loading, or says that it could not be. */
export function Awaited({ isLoading }: { isLoading: boolean }): ReactNode {
  const { t } = useTranslation();
  if (isLoading) return <Skeleton height="14rem" />;
  return <Notice tone="warning">{t('policy.billing.unavailable')}</Notice>;
}

export function WithAccount({
  children,
}: {
  children: (account: CustomerAccount) => ReactNode;
}): ReactNode {
  const { account, isValidating } = usePolicyAccount();
  return account ? children(account) : <Awaited isLoading={isValidating} />;
}
