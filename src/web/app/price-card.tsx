import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate, formatPence } from '#renderer/engine/format.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import type { PaymentScheduleType } from '#schemas/generated/config.ts';
import { useCoverContent } from '#web/api/content.ts';
import { useSite } from '#web/ui/site.ts';
import { Tiles } from '#web/ui/tiles.tsx';
import { useOpenProposal } from './open-proposal.tsx';
import { activeScheduleOf } from './proposal-details.ts';
import { useAction } from './use-action.ts';
import './price-card.css';

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function PriceCard(): ReactNode {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { proposal, scheme, save } = useOpenProposal();
  const { data: covers } = useCoverContent(scheme.schemeCode);
  const { quote, expiresAt } = proposal;
  const { type, totals, premiumBreakdown } = activeScheduleOf(quote);
  const money = (pence: number): string => formatPence(pence, formats);
  const selectSchedule = useAction(async (paymentScheduleType: PaymentScheduleType) => {
    const changeType = 'SELECT_PAYMENT_SCHEDULE';
    await save({ applyRating: true, changes: [{ changeType, paymentScheduleType }] });
  });
  // A price that lapses at midnight was last good on the day before.
  const lastDay = expiresAt && dateAt(new Date(Date.parse(expiresAt) - 1), formats.timeZone);
  return (
    <section className="card price-card" aria-labelledby="price-heading">
      <div className="on-dark price-card-top">
        <h2 id="price-heading" className="eyebrow">
          {t('quote.price.heading')}
        </h2>
        <p className="price" role="status">
          <strong>{money(totals.discountedAmount)}</strong> {t(`quote.schedules.${type}.per`)}
        </p>
        <p className="small">
          {t('quote.price.tax', { percent: quote.taxPercent, amount: money(totals.taxAmount) })}
        </p>
      </div>
      {quote.availablePaymentSchedules.length > 1 && (
        <div>
          <Tiles
            legend={t('quote.price.howToPay')}
            options={quote.availablePaymentSchedules.map((schedule) => ({
              value: schedule.type,
              text: t(`quote.schedules.${schedule.type}.option`, {
                amount: money(schedule.totals.discountedAmount),
                payments: schedule.payments,
              }),
            }))}
            value={type}
            onChange={selectSchedule.run}
          />
        </div>
      )}
      <dl className="price-lines">
        {premiumBreakdown
          .filter(({ active }) => active)
          .map(({ coverType, coverGroup, totalPremium }) => (
            <Line
              key={coverGroup}
              label={
                covers?.find((cover) => cover.coverGroup === coverGroup)?.title ??
                t(`quote.price.lines.${coverType}`)
              }
            >
              {money(totalPremium)}
            </Line>
          ))}
        <Line label={t(`quote.schedules.${type}.total`)}>
          <strong>{money(totals.discountedAmount)}</strong>
        </Line>
      </dl>
      <dl className="price-lines small">
        <Line label={t('quote.price.reference')}>{proposal.externalReference}</Line>
        {lastDay && <Line label={t('quote.price.validUntil')}>{formatDate(lastDay, formats)}</Line>}
        <Line label={t('quote.price.insurer')}>{quote.mainInsurer.name}</Line>
      </dl>
    </section>
  );
}
