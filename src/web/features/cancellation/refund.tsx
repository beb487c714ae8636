import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '#domain/money.ts';
import { addDays } from '#foundation/calendar.ts';
import type { Adjustment, Closing, Proration } from '#schemas/generated/api.ts';
import { useCoverContent } from '#web/api/content.ts';
import { useClosingWords } from '#web/shared/policy/closing-words.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import './cancellation.css';

function Working({ proration }: { proration: Proration }): ReactNode {
  const { t } = useTranslation();
  const { day, money } = useFormatters();
  const { policy } = useOpenPolicy();
  const { data: covers } = useCoverContent(policy.schemeCode);
  const { days, daysInPeriod, periodStart, periodEnd, lines } = proration;
  if (lines.length === 0) return <p className="muted">{t('cancellation.refund.unbilled')}</p>;
  const start = day(periodStart);
  const end = day(addDays(periodEnd, -1));
  return (
    <>
      <p className="muted">{t('cancellation.refund.days', { days, daysInPeriod, start, end })}</p>
      <dl className="refund-lines">
        {lines.map(({ coverType, coverGroup, price, amount }) => (
          <div key={coverGroup} className="spread refund-line">
            <dt>
              {covers?.find((cover) => cover.coverGroup === coverGroup)?.title ??
                t(`quote.price.lines.${coverType}`)}{' '}
              <span className="small muted">
                {t('cancellation.refund.sum', { price: money(price), days, daysInPeriod })}
              </span>
            </dt>
            <dd>{money(0 - amount)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** Reads down as a sum. Its lines are signed for the side that the total falls on. */
function Sum({ closing: { lines } }: { closing: Closing }): ReactNode {
  const { t } = useTranslation();
  const { money, signedMoney } = useFormatters();
  const owed = sum(lines.map(({ amount }) => amount));
  const sign = owed > 0 ? 1 : -1;
  const nameOf = ({ kind, amount }: Closing['lines'][number]): string =>
    kind === 'credit'
      ? t('cancellation.refund.credit')
      : t(`cancellation.sum.${kind === 'balance' && amount < 0 ? 'inCredit' : kind}`);
  if (lines.length === 0) return null;
  return (
    <>
      {lines.length > 1 && (
        <dl className="refund-lines refund-sum">
          {lines
            .toSorted((a, b) => Math.sign(sign * b.amount) - Math.sign(sign * a.amount))
            .map((line) => (
              <div key={line.kind} className="spread refund-line">
                <dt>{nameOf(line)}</dt>
                <dd>{signedMoney(sign * line.amount)}</dd>
              </div>
            ))}
        </dl>
      )}
      <p className="spread refund-line refund-total">
        {t(owed < 0 ? 'cancellation.refund.total' : 'cancellation.sum.toPay')}{' '}
        <strong>{money(Math.abs(owed))}</strong>
      </p>
    </>
  );
}

export function Refund({ adjustment }: { adjustment: Adjustment }): ReactNode {
  const { t } = useTranslation();
  const { proration, amountDue, ending, closing } = adjustment;
  const { heading, text } = useClosingWords(closing);
  return (
    <section className="card cancellation-card" aria-label={heading}>
      <h2 className="card-heading">{heading}</h2>
      {proration && <Working proration={proration} />}
      {ending !== 'CANCELLED' && amountDue < 0 && (
        <p className="muted">{t('cancellation.refund.whole')}</p>
      )}
      {closing && <Sum closing={closing} />}
      <p>{text}</p>
    </section>
  );
}
