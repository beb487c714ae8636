import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { feesToPay, regularPayment } from '#domain/credit/payments.ts';
import { sum } from '#domain/money.ts';
import type { PaymentSchedule, PremiumLine } from '#schemas/generated/api.ts';
import type { PaymentScheduleType } from '#schemas/generated/config.ts';
import { useCoverContent } from '#web/api/content.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Tiles } from '#web/ui/lists/tiles.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { CreditLines, Line } from './price-lines.tsx';
import { PriceNote } from './price-note.tsx';
import { QuoteFees } from './quote-fees.tsx';
import './price-card.css';

/** What makes up one payment or, for an offer of credit, the cash price. */
function linesOf(schedule: PaymentSchedule, offered: PaymentSchedule[]): PremiumLine[] {
  const { instalments, premiumBreakdown, payments } = schedule;
  if (!instalments) return premiumBreakdown;
  const atOnce = offered.find(({ totals }) => totals.discountedAmount === instalments.cashPrice);
  return (
    atOnce?.premiumBreakdown ??
    premiumBreakdown.map(({ payments: times = payments, ...line }) => ({
      ...line,
      totalPremium: line.totalPremium * times,
      taxAmount: line.taxAmount * times,
    }))
  );
}

interface PriceCardProps {
  schedule: PaymentSchedule;
  /** Offers the other ways to pay. */
  onChoose?: (type: PaymentScheduleType) => void;
}

export function PriceCard({ schedule, onChoose }: PriceCardProps): ReactNode {
  const { t } = useTranslation();
  const { lastDay, money } = useFormatters();
  const { proposal, scheme } = useOpenProposal();
  const { data: covers } = useCoverContent(scheme.schemeCode);
  const { quote, expiresAt } = proposal;
  const { type, totals, instalments } = schedule;
  const lines = linesOf(schedule, quote.availablePaymentSchedules);
  const fees = feesToPay(quote.fees);
  const tax = sum(lines.map(({ taxAmount }) => taxAmount));
  const labelOf = ({ coverType, coverGroup }: PremiumLine): string =>
    (coverType === 'DISCOUNT'
      ? quote.promotion?.name
      : covers?.find((cover) => cover.coverGroup === coverGroup)?.title) ??
    t(`quote.price.lines.${coverType}`);
  return (
    <section className="card price-card" aria-labelledby="price-heading">
      <div className="on-dark price-card-top">
        <h2 id="price-heading" className="eyebrow">
          {t('quote.price.heading')}
        </h2>
        <p className="price" role="status">
          <strong>{money(regularPayment(schedule))}</strong> {t(`quote.schedules.${type}.per`)}{' '}
          <PriceNote schedule={schedule} className="price-until" />
        </p>
        {fees > 0 && <p className="small">{t('charges.plus', { amount: money(fees) })}</p>}
        <p className="small">
          {t(instalments ? 'charges.credit.tax' : 'quote.price.tax', {
            percent: quote.taxPercent,
            amount: money(tax),
          })}
        </p>
      </div>
      {onChoose && quote.availablePaymentSchedules.length > 1 && (
        <div>
          <Tiles
            legend={t('quote.price.howToPay')}
            options={quote.availablePaymentSchedules.map((option) => ({
              value: option.type,
              text: [
                t(`quote.schedules.${option.type}.option`, {
                  amount: money(regularPayment(option)),
                  payments: option.payments,
                }),
                option.instalments &&
                  t('charges.credit.after', {
                    deposit: money(option.instalments.deposit),
                    apr: option.instalments.apr.toFixed(1),
                  }),
              ]
                .filter(Boolean)
                .join(' '),
            }))}
            value={type}
            onChange={onChoose}
          />
        </div>
      )}
      <dl className="price-lines">
        {lines
          .filter(({ active }) => active)
          .map((line) => (
            <Line key={line.coverType + line.coverGroup} label={labelOf(line)}>
              {money(line.totalPremium)}
            </Line>
          ))}
        <Line label={t(instalments ? 'charges.credit.cashPrice' : `quote.schedules.${type}.total`)}>
          <strong>{money(instalments?.cashPrice ?? totals.discountedAmount)}</strong>
        </Line>
      </dl>
      {instalments && <CreditLines instalments={instalments} />}
      <QuoteFees schedule={schedule} />
      <dl className="price-lines small">
        <Line label={t('quote.price.reference')}>{proposal.externalReference}</Line>
        {expiresAt && <Line label={t('quote.price.validUntil')}>{lastDay(expiresAt)}</Line>}
        <Line label={t('quote.price.insurer')}>{quote.mainInsurer.name}</Line>
      </dl>
    </section>
  );
}
