import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Proposal } from '#schemas/generated/api.ts';
import { canStartQuote } from '#web/shared/proposal/new-proposal.ts';
import { useSite } from '#web/ui/site.ts';
import { CreateQuoteCard } from './create-quote-card.tsx';
import { ProposalCard } from './proposal-card.tsx';

interface QuoteCardsProps {
  proposals: readonly Proposal[];
}

export function openProposals(proposals: readonly Proposal[]): Proposal[] {
  return proposals.filter(({ status }) => status !== 'POLICY');
}

export function ProposalList({ proposals }: QuoteCardsProps): ReactNode {
  const { t } = useTranslation();
  const open = openProposals(proposals);
  if (open.length === 0) return null;
  return (
    <section className="card home-card">
      <h2>{t('home.proposals.heading', { count: open.length })}</h2>
      <ul className="plain-list">
        {open.map((proposal) => (
          <ProposalCard key={proposal.proposalCode} proposal={proposal} />
        ))}
      </ul>
    </section>
  );
}

/** The quotes that the visitor can start. */
export function CreateQuoteCards({ proposals }: QuoteCardsProps): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const offered = site.schemes.filter((scheme) => canStartQuote(site, scheme, proposals));
  if (offered.length === 0 && openProposals(proposals).length === 0) {
    return (
      <section className="card home-card stack">
        <h2>{t('home.closed.heading')}</h2>
        <p className="muted">{t('home.closed.text')}</p>
      </section>
    );
  }
  return offered.map((scheme) => (
    <CreateQuoteCard
      key={scheme.schemeCode}
      scheme={scheme}
      another={proposals.some(({ schemeCode }) => schemeCode === scheme.schemeCode)}
    />
  ));
}
