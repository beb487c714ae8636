import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Policy } from '#schemas/generated/api.ts';
import { useCustomerAccounts, useMandates } from '#web/api/accounts.ts';
import { ChatButton } from '#web/app/support-links.tsx';
import { useFigures } from '#web/app/use-figures.ts';
import { Notice } from '#web/ui/notice.tsx';
import { paymentProblemsOf } from './payment-problems.ts';

export function PaymentAlerts({ policies }: { policies: readonly Policy[] }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFigures();
  const { data: accounts, error: accountsError } = useCustomerAccounts();
  const { data: mandates, error: mandatesError } = useMandates();
  if (!accounts || !mandates) {
    const failed = Boolean(accountsError ?? mandatesError);
    return failed && <Notice tone="warning">{t('home.alerts.unavailable')}</Notice>;
  }
  return accounts.flatMap((account) =>
    paymentProblemsOf(account, policies, mandates).map((problem) => (
      <Notice
        key={`${account.accountId} ${problem}`}
        tone="error"
        heading={t(`home.alerts.${problem}.heading`, { amount: money(account.outstandingAmount) })}
      >
        <div className="payment-alert">
          <p>{t(`home.alerts.${problem}.text`, { number: account.accountCode })}</p>
          <ChatButton />
        </div>
      </Notice>
    )),
  );
}
