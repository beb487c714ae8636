import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { TickList } from '#web/ui/lists/tick-list.tsx';

/** A partner's customer missed the page that lists these, and is about to declare that they are met. */
export function Eligibility(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product } = useOpenProposal();
  if (!proposal.partner || product.eligibility.length === 0) return null;
  return (
    <section className="card stack">
      <h2 className="card-heading">{t('disclosure.eligibility')}</h2>
      <TickList items={product.eligibility} />
    </section>
  );
}
