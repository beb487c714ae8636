import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Statement, StatementLine } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { StatusMark } from './status-mark.tsx';
import { useBillWords } from './use-bill-words.ts';

const hasMoved = ({ status }: StatementLine): boolean =>
  status !== 'PENDING' && status !== 'FAILED';

function Line({ line }: { line: StatementLine }): ReactNode {
  const optionalText = useOptionalText();
  const { signedMoney, day } = useFormatters();
  const { period } = useBillWords();
  const notes = [
    period(line.servicePeriodStart, line.servicePeriodEnd) ?? day(line.effectiveAt, 'short'),
    // A payment's or refund's description already says what it is.
    optionalText(`bills.lineTypes.${line.type}`),
    line.subTypeDescription,
    line.paymentMethodDescription,
  ];
  return (
    <tr>
      <th scope="row">
        {line.description} {!hasMoved(line) && <StatusMark status={line.status} />}
        <span className="policy-note">{notes.filter(Boolean).join(' · ')}</span>
      </th>
      <td className={hasMoved(line) ? undefined : 'muted'}>{signedMoney(line.amount)}</td>
    </tr>
  );
}

function Total({ label, owed, note }: { label: string; owed: number; note?: string }): ReactNode {
  const { balance } = useBillWords();
  return (
    <tr className="statement-total">
      <th scope="row">
        {label} {note && <span className="policy-note">{note}</span>}
      </th>
      <td>{balance(owed)}</td>
    </tr>
  );
}

/** Reads down as a sum, from the balance brought forward to the one carried forward. */
export function StatementTable({ statement }: { statement: Statement }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { lineItems, taxAmount } = statement;
  const linesOf = (group: StatementLine['group']): ReactNode =>
    lineItems.map(
      (line, place) => line.group === group && <Line key={String(place)} line={line} />,
    );
  // An estimate leaves out a total that would only repeat the one above.
  const hasPayments = lineItems.some(({ group }) => group === 'PAYMENT');
  const showsBalance = hasPayments || statement.status !== 'DRAFT';
  const showsCarried = showsBalance || statement.broughtForwardBalance !== 0;
  const tax = taxAmount === 0 ? undefined : t('bills.tax', { amount: money(Math.abs(taxAmount)) });
  return (
    <div className="card statement">
      <table>
        <thead className="visually-hidden">
          <tr>
            <th scope="col">{t('bills.item')}</th>
            <th scope="col">{t('bills.amount')}</th>
          </tr>
        </thead>
        <tbody>
          <Total label={t('bills.broughtForward')} owed={statement.broughtForwardBalance} />
          {linesOf('INVOICE')}
          <Total label={t('bills.subtotal')} owed={statement.subtotalBalance} note={tax} />
          {showsBalance && <Total label={t('bills.balance')} owed={statement.statementBalance} />}
          {linesOf('PAYMENT')}
          {showsCarried && (
            <Total
              label={t('bills.carriedForward')}
              owed={statement.carriedForwardBalance}
              note={lineItems.every(hasMoved) ? undefined : t('bills.uncounted')}
            />
          )}
        </tbody>
      </table>
    </div>
  );
}
