import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { runsOf } from '#domain/credit/payments.ts';
import type { FeeLine, Instalments } from '#schemas/generated/api.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

export function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function FeeLines({ fees = [] }: { fees?: readonly FeeLine[] }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  return fees.map(({ id, name, amount, waived }) => (
    <Line key={id} label={name}>
      {waived ? t('charges.free') : money(amount)}
    </Line>
  ));
}

/** What an offer of credit must state beside the cash price (CONC 3.5). */
export function CreditLines({ instalments }: { instalments: Instalments }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const { deposit, payments, credit, charge, totalPayable, interestPercent, apr } = instalments;
  return (
    <dl className="price-lines price-credit small">
      <Line label={t('charges.credit.deposit')}>{money(deposit)}</Line>
      {runsOf(instalments).map(({ count, amount }) => (
        <Line key={amount} label={t('charges.credit.payments', { count })}>
          {money(amount)}
        </Line>
      ))}
      <Line label={t('charges.credit.amount')}>{money(credit)}</Line>
      <Line label={t('charges.credit.duration')}>
        {t('charges.credit.months', { count: payments.length })}
      </Line>
      <Line label={t('charges.credit.interest')}>
        {t('charges.credit.flat', { percent: interestPercent })}
      </Line>
      <Line label={t('charges.credit.charge')}>{money(charge)}</Line>
      <Line label={t('charges.credit.total')}>
        <strong>{money(totalPayable)}</strong>
      </Line>
      <Line label={t('charges.credit.apr')}>
        <strong>{apr.toFixed(1)}%</strong>
      </Line>
    </dl>
  );
}
