import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { regularPayment } from '#domain/credit/payments.ts';
import { Button, type ButtonProps } from '#renderer/react/index.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import { PriceNote } from '#web/shared/pricing/price-note.tsx';
import { TickList } from '#web/ui/lists/tick-list.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

const termUnits: Record<string, 'years' | 'months' | 'days'> = {
  Y: 'years',
  M: 'months',
  D: 'days',
};

function Price({ proposal }: { proposal: Proposal }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormatters();
  const schedules = proposal.quote.availablePaymentSchedules;
  const schedule = schedules.find(({ active }) => active);
  if (!schedule) return <p className="muted">{t('upgrade.expired')}</p>;
  return (
    <div>
      <p className="upgrade-price">
        <strong>{money(regularPayment(schedule))}</strong>{' '}
        <span>{t(`quote.schedules.${schedule.type}.per`)}</span>
      </p>
      <PriceNote schedule={schedule} className="small muted" />
      {schedules
        .filter(({ active }) => !active)
        .map((other) => (
          <p key={other.type} className="small muted">
            {t('upgrade.or', {
              amount: money(regularPayment(other)),
              per: t(`quote.schedules.${other.type}.per`),
            })}{' '}
            <PriceNote schedule={other} />
          </p>
        ))}
    </div>
  );
}

interface OptionProps {
  proposal: Proposal;
  label: string;
  /** The names of the covers that the other option lacks. */
  extras: readonly string[];
  button: ButtonProps;
}

/** One of the two quotes, in the same rows as the other. */
export function Option({ proposal, label, extras, button }: OptionProps): ReactNode {
  const { t } = useTranslation();
  const headingId = useId();
  const { name, summary, points, kind } = schemeOf(useSite(), proposal.schemeCode);
  const { policyTerm, quote } = proposal;
  const length =
    kind === 'SUBSCRIPTION'
      ? t('upgrade.term.continuous')
      : t(`upgrade.term.${termUnits[policyTerm.slice(-1)] ?? 'days'}`, {
          count: Number(policyTerm.slice(1, -1)),
        });
  const included = extras.map((cover) => t('upgrade.includes', { cover }));
  return (
    <section className="card upgrade-option" aria-labelledby={headingId}>
      <div className="upgrade-name">
        <p className="eyebrow">{label}</p>
        <h2 id={headingId}>{name}</h2>
        <p className="muted">{summary}</p>
      </div>
      <Price proposal={proposal} />
      <div className="upgrade-points">
        <TickList items={[length, ...points, ...included]} />
        <p className="small muted">{t('upgrade.insurer', { insurer: quote.mainInsurer.name })}</p>
      </div>
      <Button {...button} aria-describedby={headingId} />
    </section>
  );
}
