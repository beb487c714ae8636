import { useState } from 'react';
import { preloadModule } from 'react-dom';
import { useLocation } from 'react-router-dom';
import type { Proposal, Scheme } from '#schemas/generated/api.ts';
import { useOpeningProduct } from '#web/api/products.ts';
import { useProposalActions } from '#web/api/proposals.ts';
import { useSite } from '#web/ui/site.ts';
import { forgetLink, newProposalFrom, unlessRefused } from './new-proposal.ts';

/** Starts a quote with the link's values, and uses them up. Undefined when none may be started. */
export function useQuoteStarter(scheme: Scheme): () => Promise<Proposal | undefined> {
  const { brand } = useSite();
  const { search } = useLocation();
  const { create } = useProposalActions();
  // The questions load while the quote is being made.
  const [isStarted, setStarted] = useState(false);
  useOpeningProduct(isStarted ? scheme.schemeCode : undefined);
  return async () => {
    setStarted(true);
    preloadModule(scheme.validatorsUrl);
    const proposal = await create(newProposalFrom(scheme, brand, search)).catch(unlessRefused);
    if (proposal) forgetLink();
    return proposal;
  };
}
