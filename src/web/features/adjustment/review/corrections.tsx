import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { formatDate } from '#foundation/format.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

/** The sum for a change that reaches over several versions or billing periods. */
export function Corrections({ adjustment }: { adjustment: Adjustment }): ReactNode {
  const { t } = useTranslation();
  const { formats } = useSite();
  const { corrections = [], amountDue } = adjustment;
  const { signedMoney: money } = useFormatters();
  const day = (date: LocalDate): string => formatDate(date, formats, 'short');
  return (
    <div className="stack proration">
      <p className="muted">{t('adjustment.corrections.method')}</p>
      <dl>
        {corrections.map(({ from, until, amount }) => (
          <div key={from}>
            <dt>
              {t('adjustment.corrections.days', { from: day(from), to: day(addDays(until, -1)) })}
            </dt>
            <dd>{money(amount)}</dd>
          </div>
        ))}
        <div className="proration-total">
          <dt>{t(amountDue < 0 ? 'adjustment.proration.back' : 'adjustment.proration.extra')}</dt>
          <dd>{money(Math.abs(amountDue))}</dd>
        </div>
      </dl>
    </div>
  );
}
