import { useTranslation } from 'react-i18next';
import type { CustomerAccount, Statement, StatementSummary } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

export type Bill = StatementSummary & Pick<Statement, 'renewal'>;

export interface BillWords {
  /** A balance, which is negative when the customer is in credit. */
  balance: (owed: number) => string;
  period: (first?: string, last?: string) => string | undefined;
  /** What it charges. A final bill gives what is left to pay, if anything is. */
  figure: (bill: StatementSummary) => string;
  title: (bill: StatementSummary) => string;
  /** What has happened, or will, about paying it. */
  payment: (bill: Bill, account: CustomerAccount) => string;
}

export function useBillWords(): BillWords {
  const { t } = useTranslation();
  const { money, day } = useFormatters();
  // A narrow screen breaks a period between its dates, never within one.
  const date = (value: string): string => day(value, 'short').replaceAll(' ', '\u00A0');
  const balance: BillWords['balance'] = (owed) =>
    owed < 0 ? t('policy.billing.credit', { amount: money(-owed) }) : money(owed);

  function collection(bill: Bill, { standing }: CustomerAccount): string {
    const {
      status,
      final,
      subtotalBalance,
      amountDue,
      amountOutstanding,
      owedFromEarlier,
      collectionDate,
    } = bill;
    if (status !== 'DRAFT' && subtotalBalance <= 0 && owedFromEarlier > 0) {
      const afterCredit = standing?.toPay ? 'leftAfterCredit' : 'collectingAfterCredit';
      const key = final && subtotalBalance < 0 ? afterCredit : 'carried';
      return t(`bills.payment.${key}`, {
        amount: money(owedFromEarlier),
        credit: money(-subtotalBalance),
      });
    }
    if (status === 'FAILED') {
      const amount = money(amountOutstanding + (final ? owedFromEarlier : 0));
      return t(standing?.toPay === 0 ? 'bills.payment.onItsWay' : 'bills.payment.overdue', {
        amount,
      });
    }
    if (status === 'SETTLED') return t('bills.payment.settled');
    if (amountDue === 0) return t('bills.payment.nothing');
    const amount = money(amountDue);
    if (!collectionDate && !standing?.hasMethod)
      return t('bills.payment.noMethod', { amount, date: day(bill.paymentDueAt) });
    return t(status === 'DRAFT' ? 'bills.payment.expected' : 'bills.payment.due', {
      amount,
      date: day(collectionDate ?? bill.paymentDueAt),
    });
  }

  return {
    balance,
    figure: ({ final, status, subtotalBalance, carriedForwardBalance: left }) =>
      final && status !== 'DRAFT' && left > 0
        ? t('policy.billing.owed', { amount: money(left) })
        : balance(subtotalBalance),
    period: (first, last) =>
      first && last && t('bills.period', { first: date(first), last: date(last) }),
    title({ status, final, statementNumber: number }) {
      if (status === 'DRAFT') return t('bills.next');
      return t(final ? 'bills.final' : 'bills.numbered', { number });
    },
    payment: (bill, account) =>
      [bill.renewal && t(`bills.renewal.${bill.renewal}`), collection(bill, account)]
        .filter(Boolean)
        .join(' '),
  };
}
