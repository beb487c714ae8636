import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays } from '#foundation/calendar.ts';
import type { Adjustment, ProratedLine } from '#schemas/generated/api.ts';
import { useCoverContent } from '#web/api/content.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { Corrections } from './corrections.tsx';
import { kindOfLine, methodOf } from './outcome.ts';
import { Total } from './total.tsx';

/** The pro-rata sum, set out so that it can be checked with a calculator. */
export function Proration({ adjustment }: { adjustment: Adjustment }): ReactNode {
  const { t } = useTranslation();
  const { signedMoney: money, day } = useFormatters();
  const { schemeCode, configHash } = useOpenPolicy().policy;
  const { data: covers } = useCoverContent(schemeCode, configHash);
  const { proration, fees, ending, previousPolicyVersion } = adjustment;
  if (adjustment.corrections) return <Corrections adjustment={adjustment} />;
  if (!proration?.lines.length) {
    return (
      fees && (
        <div className="proration">
          <dl>
            <Total adjustment={adjustment} />
          </dl>
        </div>
      )
    );
  }
  const { days, daysInPeriod, lines } = proration;
  const { type, instalments } = activeScheduleOf(previousPolicyVersion.quote);
  const nameOf = ({ coverType, coverGroup }: ProratedLine): string =>
    (coverType === 'OPTIONAL' && covers?.find((cover) => cover.coverGroup === coverGroup)?.title) ||
    t(`adjustment.proration.names.${coverType}`);
  return (
    <div className="stack proration">
      <p className="muted">
        {t(`adjustment.proration.left.${type}`, {
          count: days,
          daysInPeriod,
          from: day(proration.from),
          to: day(addDays(proration.periodEnd, -1)),
        })}{' '}
        {t(`adjustment.proration.${ending ? 'ending' : methodOf(lines)}`)}
        {instalments && ` ${t('adjustment.proration.onCredit')}`}
      </p>
      <dl>
        {lines.map((line) => (
          <div key={`${line.side} ${line.coverType} ${line.coverGroup}`}>
            <dt>
              {t(`adjustment.proration.sides.${ending ? 'unused' : kindOfLine(line, lines)}`, {
                name: nameOf(line),
              })}
              <span className="small muted">
                {t('adjustment.proration.sum', {
                  price: money(Math.abs(line.price)),
                  days,
                  daysInPeriod,
                })}
              </span>
            </dt>
            <dd>{money(line.amount)}</dd>
          </div>
        ))}
        <Total adjustment={adjustment} />
      </dl>
    </div>
  );
}
