import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LedgerTransaction } from '#schemas/generated/api.ts';
import { useAccountActions, useLedger } from '#web/api/accounts.ts';
import { WaiveFee } from '#web/shared/pricing/waive-fee.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { GiveCredit } from './give-credit.tsx';
import { useBillWords } from './use-bill-words.ts';
import { Awaited, WithAccount, type AccountProps } from './with-account.tsx';

function Transaction(props: { accountId: string; transaction: LedgerTransaction }): ReactNode {
  const { accountId, transaction } = props;
  const { reload } = useAccountActions();
  const { t } = useTranslation();
  const optionalText = useOptionalText();
  const { money, moment } = useFormatters();
  const words = useBillWords();
  const {
    description,
    type,
    status,
    effectiveAt,
    statementNumber: number,
    postings,
    balance,
    transactionId,
    waivable,
  } = transaction;
  const notes = [
    status !== 'POSTED' && t(`bills.ledger.unposted.${status}`),
    // A payment's or refund's description already says what it is.
    optionalText(`bills.lineTypes.${type}`),
    moment(effectiveAt),
    t('bills.numbered', { number }),
    t('bills.ledger.balance', { balance: words.balance(balance) }),
  ];
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={3}>
          {description}
          <span className="policy-note">{notes.filter(Boolean).join(' · ')}</span>
        </th>
      </tr>
      {postings.map(({ book, amount }) => (
        <tr key={book}>
          <th scope="row">{t(`bills.ledger.books.${book}`)}</th>
          <td>{amount >= 0 && money(amount)}</td>
          <td>{amount < 0 && money(-amount)}</td>
        </tr>
      ))}
      {waivable && (
        <tr>
          <td colSpan={3}>
            <WaiveFee
              waiver={{ subject: 'account', id: accountId, transactionId }}
              amount={postings.find(({ book }) => book === 'customer')?.amount ?? 0}
              reload={reload}
            />
          </td>
        </tr>
      )}
    </tbody>
  );
}

function Ledger({ account }: AccountProps): ReactNode {
  const { t } = useTranslation();
  const { data: ledger, isValidating } = useLedger(account.accountId);
  if (!ledger) return <Awaited isLoading={isValidating} />;
  return (
    <section className="stack">
      <div className="spread spread-wrap">
        <h2>{t('bills.ledger.heading')}</h2>
        <GiveCredit accountId={account.accountId} />
      </div>
      <p className="muted">{t(ledger.length > 0 ? 'bills.ledger.intro' : 'bills.ledger.empty')}</p>
      {ledger.length > 0 && (
        <div className="card ledger">
          <table>
            <thead>
              <tr>
                {(['book', 'debit', 'credit'] as const).map((column) => (
                  <th key={column} scope="col">
                    {t(`bills.ledger.${column}`)}
                  </th>
                ))}
              </tr>
            </thead>
            {ledger.toReversed().map((transaction, place) => (
              <Transaction
                key={String(place)}
                accountId={account.accountId}
                transaction={transaction}
              />
            ))}
          </table>
        </div>
      )}
    </section>
  );
}

export default function FinanceTab(): ReactNode {
  return <WithAccount>{(account) => <Ledger account={account} />}</WithAccount>;
}
