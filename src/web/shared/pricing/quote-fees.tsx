import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { feesToPay, firstPayment } from '#domain/credit/payments.ts';
import type { PaymentSchedule } from '#schemas/generated/api.ts';
import { useProposal } from '#web/api/proposals.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { FeeLines, Line } from './price-lines.tsx';
import { WaiveFee } from './waive-fee.tsx';

/** The fees that go with the first payment, and those that could follow. */
export function QuoteFees({ schedule }: { schedule: PaymentSchedule }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { proposalCode: id, quote } = useOpenProposal().proposal;
  const { mutate } = useProposal(id);
  const { fees, laterFees } = quote;
  if (!fees && !laterFees) return null;
  return (
    <div className="price-fees">
      {fees && (
        <dl className="price-lines">
          <FeeLines fees={fees} />
          <Line label={t('charges.firstPayment')}>
            <strong>{money(firstPayment(schedule, fees))}</strong>
          </Line>
        </dl>
      )}
      <WaiveFee waiver={{ subject: 'proposal', id }} amount={feesToPay(fees)} reload={mutate} />
      {laterFees && (
        <details className="small">
          <summary>{t('charges.later')}</summary>
          <dl className="price-lines">
            <FeeLines fees={laterFees} />
          </dl>
        </details>
      )}
    </div>
  );
}
