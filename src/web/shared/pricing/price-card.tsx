import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '#domain/money.ts';
import type { PaymentSchedule, PremiumLine } from '#schemas/generated/api.ts';
import type { PaymentScheduleType } from '#schemas/generated/config.ts';
import { useCoverContent } from '#web/api/content.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Tiles } from '#web/ui/lists/tiles.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { DiscountEnd } from './discount-end.tsx';
import './price-card.css';

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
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
  const { type, totals, premiumBreakdown } = schedule;
  const tax = sum(premiumBreakdown.map(({ taxAmount }) => taxAmount));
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
          <strong>{money(totals.discountedAmount)}</strong> {t(`quote.schedules.${type}.per`)}{' '}
          <DiscountEnd schedule={schedule} className="price-until" />
        </p>
        <p className="small">
          {t('quote.price.tax', { percent: quote.taxPercent, amount: money(tax) })}
        </p>
      </div>
      {onChoose && quote.availablePaymentSchedules.length > 1 && (
        <div>
          <Tiles
            legend={t('quote.price.howToPay')}
            options={quote.availablePaymentSchedules.map((option) => ({
              value: option.type,
              text: t(`quote.schedules.${option.type}.option`, {
                amount: money(option.totals.discountedAmount),
                payments: option.payments,
              }),
            }))}
            value={type}
            onChange={onChoose}
          />
        </div>
      )}
      <dl className="price-lines">
        {premiumBreakdown
          .filter(({ active }) => active)
          .map((line) => (
            <Line key={line.coverType + line.coverGroup} label={labelOf(line)}>
              {money(line.totalPremium)}
            </Line>
          ))}
        <Line label={t(`quote.schedules.${type}.total`)}>
          <strong>{money(totals.discountedAmount)}</strong>
        </Line>
      </dl>
      <dl className="price-lines small">
        <Line label={t('quote.price.reference')}>{proposal.externalReference}</Line>
        {expiresAt && <Line label={t('quote.price.validUntil')}>{lastDay(expiresAt)}</Line>}
        <Line label={t('quote.price.insurer')}>{quote.mainInsurer.name}</Line>
      </dl>
    </section>
  );
}
