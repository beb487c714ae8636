import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { feesToPay } from '#domain/credit/payments.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { useAdjustment } from '#web/api/adjustments.ts';
import { WaiveFee } from '#web/shared/pricing/waive-fee.tsx';
import { WorkingLink } from '#web/shared/pricing/working-link.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useAdjustmentWords } from '../use-adjustment-words.ts';
import { priceAt } from './outcome.ts';
import { Proration } from './proration.tsx';

export function PriceChange({ adjustment }: { adjustment: Adjustment }): ReactNode {
  const { t } = useTranslation();
  const { day, money } = useFormatters();
  const { settlement } = useAdjustmentWords(adjustment);
  const { adjustmentId: id, fees } = adjustment;
  const { mutate } = useAdjustment(id);
  const { quote } = adjustment.previousPolicyVersion;
  const before = priceAt(quote, adjustment.effectiveAt);
  const [changed, ...later] = adjustment.updatedPolicyVersions;
  const after = priceAt(changed?.quote ?? quote, adjustment.effectiveAt);
  const prices: ['same' | 'before' | 'after', number][] =
    before === after
      ? [['same', after]]
      : [
          ['before', before],
          ['after', after],
        ];
  const per = t(`adjustment.price.per.${activeScheduleOf(quote).type}`);
  return (
    <section className="stack">
      <h2>{t('adjustment.price.heading')}</h2>
      <div className="card stack">
        <dl className="price-change">
          {prices.map(([name, pence]) => (
            <div key={name}>
              <dt>{t(`adjustment.price.${name}`)}</dt>
              <dd>
                <strong>{money(pence)}</strong> {per}
              </dd>
            </div>
          ))}
        </dl>
        {later.length > 0 && (
          <div className="stack">
            <p className="muted">{t('adjustment.price.later')}</p>
            <DetailList>
              {later.map((version) => (
                <Detail
                  key={version.number}
                  label={t('adjustment.price.from', { date: day(version.startedAt) })}
                >
                  {money(priceAt(version.quote, version.startedAt))} {per}
                </Detail>
              ))}
            </DetailList>
          </div>
        )}
        <Proration adjustment={adjustment} />
        <WaiveFee waiver={{ subject: 'adjustment', id }} amount={feesToPay(fees)} reload={mutate} />
        <p className="settlement">{settlement}</p>
        <WorkingLink of="change" id={adjustment.adjustmentId} />
      </div>
    </section>
  );
}
