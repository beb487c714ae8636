import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPence } from '#renderer/engine/format.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { activeScheduleOf } from '#web/app/proposal-details.ts';
import { useSite } from '#web/ui/site.ts';
import { priceAt, updatedQuoteOf } from './outcome.ts';
import { Proration } from './proration.tsx';
import { useAdjustmentWords } from './use-adjustment-words.ts';

export function PriceChange({ adjustment }: { adjustment: Adjustment }): ReactNode {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { settlement } = useAdjustmentWords(adjustment);
  const { quote } = adjustment.previousPolicyVersion;
  const before = priceAt(quote, adjustment.effectiveAt);
  const after = priceAt(updatedQuoteOf(adjustment), adjustment.effectiveAt);
  const prices = before === after ? { same: after } : { before, after };
  return (
    <section className="stack">
      <h2>{t('adjustment.price.heading')}</h2>
      <div className="card stack">
        <dl className="price-change">
          {Object.entries(prices).map(([name, pence]) => (
            <div key={name}>
              <dt>{t(`adjustment.price.${name}`)}</dt>
              <dd>
                <strong>{formatPence(pence, formats)}</strong>{' '}
                {t(`adjustment.price.per.${activeScheduleOf(quote).type}`)}
              </dd>
            </div>
          ))}
        </dl>
        <Proration adjustment={adjustment} />
        <p className="settlement">{settlement}</p>
      </div>
    </section>
  );
}
