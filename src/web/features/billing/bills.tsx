import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { StatementSummary } from '#schemas/generated/api.ts';
import { useBills } from '#web/api/accounts.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { StatusMark } from './status-mark.tsx';
import { useBillWords, type Bill } from './use-bill-words.ts';
import { Awaited, type AccountProps } from './with-account.tsx';

const shownAtFirst = 6;

function BillLink({ bill, children }: { bill: StatementSummary; children: string }): ReactNode {
  const { basePath } = useOpenPolicy();
  return <Link to={`${basePath}/billing/statements/${bill.statementId}`}>{children}</Link>;
}

function BillCard({
  bill,
  kind,
  account,
}: AccountProps & { bill: Bill; kind: 'latest' | 'next' }): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const words = useBillWords();
  return (
    <section className="card bill-card" aria-label={t(`bills.${kind}`)}>
      <div className="spread spread-wrap bill-heading">
        <h3>{t(`bills.${kind}`)}</h3>
        <StatusMark status={bill.status} />
      </div>
      <p className="bill-amount">{words.figure(bill)}</p>
      <p className="muted small">
        {words.period(bill.periodStart, bill.periodEnd) ?? day(bill.createdAt)}
      </p>
      <p className="bill-payment">{words.payment(bill, account)}</p>
      <BillLink bill={bill}>{t(`bills.view.${kind}`)}</BillLink>
    </section>
  );
}

function PreviousBills({ bills }: { bills: StatementSummary[] }): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const words = useBillWords();
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section className="stack" aria-label={t('bills.previous')}>
      <h2>{t('bills.previous')}</h2>
      <ul className="plain-list card bill-rows">
        {(showsAll ? bills : bills.slice(0, shownAtFirst)).map((bill) => (
          <li key={bill.statementId} className="spread bill-row">
            <div>
              <BillLink bill={bill}>{words.title(bill)}</BillLink>
              <p className="muted small">
                {words.period(bill.periodStart, bill.periodEnd) ?? day(bill.createdAt)}
              </p>
            </div>
            <div className="bill-row-end">
              <StatusMark status={bill.status} />
              <span className="bill-figure">{words.figure(bill)}</span>
            </div>
          </li>
        ))}
      </ul>
      {bills.length > shownAtFirst && (
        <div className="actions">
          <Button
            variant="secondary"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {t(showsAll ? 'bills.showFewer' : 'bills.showAll')}
          </Button>
        </div>
      )}
    </section>
  );
}

export function Bills({ account }: AccountProps): ReactNode {
  const { t } = useTranslation();
  const { data: bills, isValidating } = useBills(account.accountId);
  if (!bills) return <Awaited isLoading={isValidating} />;
  const [latest, ...previous] = bills.issued;
  return (
    <>
      <section className="stack">
        <h2>{t('bills.heading')}</h2>
        {!latest && <p className="muted">{t(bills.next ? 'bills.noneYet' : 'bills.none')}</p>}
        {(latest ?? bills.next) && (
          <div className="bill-cards">
            {latest && <BillCard account={account} bill={latest} kind="latest" />}
            {bills.next && <BillCard account={account} bill={bills.next} kind="next" />}
          </div>
        )}
      </section>
      {previous.length > 0 && <PreviousBills bills={previous} />}
    </>
  );
}
