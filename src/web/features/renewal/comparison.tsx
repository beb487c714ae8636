import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { feesToPay } from '#domain/credit/payments.ts';
import type { NoClaimsStep, TermPrice } from '#schemas/generated/api.ts';
import { IconRow, IconRows } from '#web/ui/lists/icon-row.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useRenewal } from './use-renewal.ts';
import './renewal.css';

/** The rules ask that the two prices are presented alike. */
function Price({ label, price }: { label: string; price: TermPrice }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { schedule, payment, total, discounted, instalments } = price;
  return (
    <div>
      <dt className="eyebrow">{label}</dt>
      <dd>
        <strong>{money(total)}</strong> {t('renewal.prices.term')}
      </dd>
      {schedule === 'MONTHLY' && (
        <dd className="small muted">
          {instalments
            ? t('charges.credit.before')
            : t(`renewal.prices.${discounted ? 'undiscounted' : 'monthly'}`, {
                amount: money(payment),
              })}
        </dd>
      )}
    </div>
  );
}

function outcomeOf({
  before,
  after,
  absorbed,
}: NoClaimsStep): 'gained' | 'fell' | 'protected' | 'kept' {
  if (after !== before) return after > before ? 'gained' : 'fell';
  return absorbed > 0 ? 'protected' : 'kept';
}

function NoClaims({ step }: { step: NoClaimsStep }): ReactNode {
  const { t } = useTranslation();
  const years = (count: number): { years: string } => ({
    years: t('renewal.noClaims.years', { count }),
  });
  return (
    <IconRows>
      <IconRow icon="shield" title={t('renewal.noClaims.heading', years(step.after))}>
        <p className="small muted">
          {t(`renewal.noClaims.${outcomeOf(step)}`, years(step.before))}
        </p>
      </IconRow>
    </IconRows>
  );
}

export function Comparison(): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { price, lastPrice, longStanding, noClaims, fees } = useRenewal().notice;
  if (!price) return null;
  const rise = price.total - lastPrice.total;
  const direction = rise > 0 ? 'more' : 'less';
  return (
    <section className="stack" aria-labelledby="comparison-heading">
      <h2 id="comparison-heading">{t('renewal.prices.heading')}</h2>
      <div className="card stack">
        <dl className="renewal-prices">
          <Price label={t('renewal.prices.last')} price={lastPrice} />
          <Price label={t('renewal.prices.next')} price={price} />
        </dl>
        <p className="renewal-difference">
          {t(`renewal.prices.${rise === 0 ? 'same' : direction}`, {
            amount: money(Math.abs(rise)),
          })}
        </p>
        <p className="small muted">
          {t('renewal.prices.note')}
          {feesToPay(fees) > 0 &&
            ` ${t('charges.notCompared', { amount: money(feesToPay(fees)) })}`}
        </p>
      </div>
      {noClaims && <NoClaims step={noClaims} />}
      <Notice tone="info">
        {t('renewal.prices.check')} {longStanding && t('renewal.prices.longStanding')}
      </Notice>
    </section>
  );
}
