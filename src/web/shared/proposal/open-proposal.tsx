import { createContext, useMemo, type ReactNode } from 'react';
import { disclosureOf, type Disclosure } from '#domain/proposal/state/disclosure.ts';
import type { Proposal, ProposalUpdate, Scheme } from '#schemas/generated/api.ts';
import type { Product } from '#web/api/products.ts';
import { useProposalActions } from '#web/api/proposals.ts';
import { withPlateOverride } from '#web/shared/forms/plate-override.ts';
import { proposalPath, renewalPath } from '#web/shared/navigation/paths.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { useProvided } from '#web/ui/use-provided.ts';

/** What every screen under a proposal's address works with. */
export interface OpenProposal {
  proposal: Proposal;
  product: Product;
  scheme: Scheme;
  disclosure: Disclosure;
  basePath: string;
  save: (update: ProposalUpdate) => Promise<Proposal>;
}

const OpenProposalContext = createContext<OpenProposal | undefined>(undefined);

type ProviderProps = Pick<OpenProposal, 'proposal' | 'product' | 'scheme'> & {
  children: ReactNode;
};

export function OpenProposalProvider(props: ProviderProps): ReactNode {
  const { proposal, product, scheme, children } = props;
  const { update } = useProposalActions();
  const { admin } = useViewer();
  const open = useMemo(
    (): OpenProposal => ({
      proposal,
      product,
      scheme,
      disclosure: disclosureOf(proposal.quote),
      basePath: (proposal.sourcePolicy ? renewalPath : proposalPath)(scheme, proposal),
      save: (changes) =>
        withPlateOverride(admin, (plateOverride) =>
          update(proposal.proposalCode, { plateOverride, ...changes }),
        ),
    }),
    [proposal, product, scheme, update, admin],
  );
  return <OpenProposalContext value={open}>{children}</OpenProposalContext>;
}

export function useOpenProposal(): OpenProposal {
  return useProvided(OpenProposalContext, 'OpenProposalProvider');
}
