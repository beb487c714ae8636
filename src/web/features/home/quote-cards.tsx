import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Proposal } from '#schemas/generated/api.ts';
import { canStartQuote } from '#web/app/new-proposal.ts';
import { useSite } from '#web/ui/site.ts';
import { CreateQuoteCard } from './create-quote-card.tsx';
import { ProposalCard } from './proposal-card.tsx';

/** The visitor's quotes, then those that they can start. */
export function QuoteCards({ proposals }: { proposals: readonly Proposal[] }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const offered = site.schemes.filter((scheme) => canStartQuote(site, scheme, proposals));
  const open = proposals.filter(({ status }) => status !== 'POLICY');
  return (
    <>
      {open.length > 0 && (
        <section className="card home-card">
          <h2>{t('home.proposals.heading', { count: open.length })}</h2>
          <ul className="plain-list">
            {open.map((proposal) => (
              <ProposalCard key={proposal.proposalCode} proposal={proposal} />
            ))}
          </ul>
        </section>
      )}
      {offered.map((scheme) => (
        <CreateQuoteCard
          key={scheme.schemeCode}
          scheme={scheme}
          another={proposals.some(({ schemeCode }) => schemeCode === scheme.schemeCode)}
        />
      ))}
      {open.length === 0 && offered.length === 0 && (
        <section className="card home-card stack">
          <h2>{t('home.closed.heading')}</h2>
          <p className="muted">{t('home.closed.text')}</p>
        </section>
      )}
    </>
  );
}
