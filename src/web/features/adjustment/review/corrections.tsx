import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { Total } from './total.tsx';

/** The sum for a change that reaches over several versions or billing periods. */
export function Corrections({ adjustment }: { adjustment: Adjustment }): ReactNode {
  const { t } = useTranslation();
  const { corrections = [] } = adjustment;
  const { signedMoney: money, day } = useFormatters();
  const short = (date: LocalDate): string => day(date, 'short');
  return (
    <div className="stack proration">
      <p className="muted">{t('adjustment.corrections.method')}</p>
      <dl>
        {corrections.map(({ from, until, amount }) => (
          <div key={from}>
            <dt>
              {t('adjustment.corrections.days', {
                from: short(from),
                to: short(addDays(until, -1)),
              })}
            </dt>
            <dd>{money(amount)}</dd>
          </div>
        ))}
        <Total adjustment={adjustment} />
      </dl>
    </div>
  );
}
