import { useTranslation } from 'react-i18next';
import { formatDate } from '#renderer/engine/format.ts';
import type { StatementSummary } from '#schemas/generated/api.ts';
import { useFigures } from '#web/app/use-figures.ts';
import { useSite } from '#web/ui/site.ts';

export interface BillWords {
  /** A balance, which is negative when the customer is in credit. */
  balance: (owed: number) => string;
  period: (first?: string, last?: string) => string | undefined;
  title: (bill: StatementSummary) => string;
  /** What has happened, or will, about paying it. */
  payment: (bill: StatementSummary) => string;
}

export function useBillWords(): BillWords {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { money, day } = useFigures();
  // A narrow screen breaks a period between its dates, never within one.
  const date = (value: string): string =>
    formatDate(value, formats, 'short').replaceAll(' ', '\u00A0');
  return {
    balance: (owed) =>
      owed < 0 ? t('policy.billing.credit', { amount: money(-owed) }) : money(owed),
    period: (first, last) =>
      first && last && t('bills.period', { first: date(first), last: date(last) }),
    title({ status, final, statementNumber: number }) {
      if (status === 'DRAFT') return t('bills.next');
      return t(final ? 'bills.final' : 'bills.numbered', { number });
    },
    payment(bill) {
      const {
        status,
        amountDue,
        amountOutstanding,
        owedFromEarlier,
        collectionDate,
        paymentDueAt,
      } = bill;
      if (status === 'FAILED')
        return t('bills.payment.overdue', { amount: money(amountOutstanding) });
      if (status === 'SETTLED' && owedFromEarlier > 0)
        return t('bills.payment.carried', { amount: money(owedFromEarlier) });
      if (status === 'SETTLED') return t('bills.payment.settled');
      if (amountDue === 0) return t('bills.payment.nothing');
      return t(status === 'DRAFT' ? 'bills.payment.expected' : 'bills.payment.due', {
        amount: money(amountDue),
        date: collectionDate ? formatDate(collectionDate, formats) : day(paymentDueAt),
      });
    },
  };
}
