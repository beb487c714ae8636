import { useNavigate } from 'react-router-dom';
import { useProposalActions } from '#web/api/proposals.ts';
import { useAction, type Action } from '#web/shared/messages/use-action.ts';
import { proposalPath, sectionPath } from '#web/shared/navigation/paths.ts';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { useOpenProposal } from '../open-proposal.tsx';
import { sectionToResume } from '../proposal-details.ts';

/** Takes up the open proposal's upsell, and opens it at its price or at what it still asks. */
export function useUpgrade(): Action<[]> {
  const site = useSite();
  const navigate = useNavigate();
  const { proposalCode } = useOpenProposal().proposal;
  const { upgrade } = useProposalActions();
  return useAction(async () => {
    const taken = await upgrade(proposalCode);
    const basePath = proposalPath(schemeOf(site, taken.schemeCode), taken);
    const gap = taken.status === 'INSUFFICIENT_ACCURACY' && sectionToResume(taken);
    await navigate(gap ? sectionPath(basePath, gap, 'quote') : basePath);
  });
}
