import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Adjustment } from '#schemas/generated/api.ts';
import { FeeLines } from '#web/shared/pricing/price-lines.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

/** The last rows of a change's sum: its fees, and what it all comes to. */
export function Total({ adjustment: { fees, amountDue } }: { adjustment: Adjustment }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  return (
    <>
      <FeeLines fees={fees} />
      <div className="proration-total">
        <dt>{t(amountDue < 0 ? 'adjustment.proration.back' : 'adjustment.proration.extra')}</dt>
        <dd>{money(Math.abs(amountDue))}</dd>
      </div>
    </>
  );
}
