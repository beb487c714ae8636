import type { ReactNode } from 'react';
import { Navigate, useParams, useRoutes, type RouteObject } from 'react-router-dom';
import type { ProposalStatus, Scheme } from '#schemas/generated/api.ts';
import { useProduct } from '#web/api/products.ts';
import { useProposal } from '#web/api/proposals.ts';
import { LinkPromotion } from '#web/features/start-quote/link-promotion.tsx';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { homePath, screenPaths } from '#web/shared/navigation/paths.ts';
import { OpenProposalProvider, useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { useCampaignCredit } from '#web/shared/tracking/campaign.ts';
import { screens } from './proposal-screens.ts';

const disclosure: RouteObject = { path: 'disclosure/*', Component: screens.disclosure };

// Whatever became of the quote meanwhile, someone who is back from paying must hear of their money.
const callback: RouteObject = { path: screenPaths.callback, Component: screens.callback };

const purchase: RouteObject[] = [
  { path: screenPaths.eligibility, Component: screens.eligibility },
  { path: screenPaths.upgrade, Component: screens.upgrade },
  { path: screenPaths.addOns, Component: screens.addOns },
  { path: screenPaths.account, Component: screens.account },
  { path: screenPaths.summary, Component: screens.summary },
  { path: screenPaths.checkout, Component: screens.checkout },
  {
    path: `${screenPaths.checkout}/:other/*`,
    element: <Navigate to=".." relative="path" replace />,
  },
  callback,
];

const routesByStatus: Record<ProposalStatus, RouteObject[]> = {
  INSUFFICIENT_ACCURACY: [{ index: true, Component: screens.eligibility }, disclosure, callback],
  QUOTE: [{ index: true, Component: screens.quote }, disclosure, ...purchase],
  REFERRAL: [{ index: true, Component: screens.referral }, disclosure, callback],
  QUOTE_EXPIRED: [{ index: true, Component: screens.expired }, callback],
  POLICY: [{ index: true, Component: screens.purchased }],
};

function StatusRoutes(): ReactNode {
  const { proposal, basePath } = useOpenProposal();
  return useRoutes([
    ...routesByStatus[proposal.status],
    { path: '*', element: <Navigate to={basePath} replace /> },
  ]);
}

/** Loads the proposal in the address, and offers the screens that its status allows. */
export function ProposalRoutes({ scheme }: { scheme: Scheme }): ReactNode {
  const { proposalCode = '' } = useParams();
  const { data: proposal, error: proposalError } = useProposal(proposalCode);
  const { data: product, error: productError } = useProduct(
    scheme.schemeCode,
    proposal?.configHash,
  );

  useCampaignCredit(proposal?.proposalCode);

  if (
    proposal === null ||
    proposal?.sourcePolicy ||
    (proposal && proposal.schemeCode !== scheme.schemeCode)
  ) {
    return <Navigate to={homePath} replace />;
  }
  if (!proposal || !product) return <PendingPage error={proposalError ?? productError} />;
  return (
    <OpenProposalProvider key={proposalCode} proposal={proposal} product={product} scheme={scheme}>
      <LinkPromotion />
      <StatusRoutes />
    </OpenProposalProvider>
  );
}
