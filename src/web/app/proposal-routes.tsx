import { lazy, useEffect, type ReactNode } from 'react';
import { Navigate, useParams, useRoutes, type RouteObject } from 'react-router-dom';
import type { ProposalStatus, Scheme } from '#schemas/generated/api.ts';
import { useProduct } from '#web/api/products.ts';
import { useProposal } from '#web/api/proposals.ts';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { useCampaignCredit } from './campaign.ts';
import { FailurePage } from './failure-page.tsx';
import { OpenProposalProvider, useOpenProposal } from './open-proposal.tsx';
import { homePath, screenPaths } from './paths.ts';

const screens = {
  beforeWeBegin: () => import('#web/features/before-we-begin/before-we-begin-page.tsx'),
  disclosure: () => import('#web/features/disclosure/disclosure-routes.tsx'),
  quote: () => import('#web/features/quote/quote-page.tsx'),
  referral: () => import('#web/features/referral/referral-page.tsx'),
  expired: () => import('#web/features/expired-quote/expired-quote-page.tsx'),
  upgrade: () => import('#web/features/upgrade/upgrade-page.tsx'),
  addOns: () => import('#web/features/add-ons/add-ons-page.tsx'),
  account: () => import('#web/features/account-setup/account-setup-page.tsx'),
  summary: () => import('#web/features/summary/summary-page.tsx'),
  checkout: () => import('#web/features/checkout/checkout-page.tsx'),
  callback: () => import('#web/features/checkout/callback-page.tsx'),
  purchased: () => import('#web/features/purchased/purchased-page.tsx'),
};

const disclosure: RouteObject = { path: 'disclosure/*', Component: lazy(screens.disclosure) };

// Whatever became of the quote meanwhile, someone who is back from paying must hear of their money.
const callback: RouteObject = { path: screenPaths.callback, Component: lazy(screens.callback) };

const purchase: RouteObject[] = [
  { path: screenPaths.eligibility, Component: lazy(screens.beforeWeBegin) },
  { path: screenPaths.upgrade, Component: lazy(screens.upgrade) },
  { path: screenPaths.addOns, Component: lazy(screens.addOns) },
  { path: screenPaths.account, Component: lazy(screens.account) },
  { path: screenPaths.summary, Component: lazy(screens.summary) },
  { path: screenPaths.checkout, Component: lazy(screens.checkout) },
  {
    path: `${screenPaths.checkout}/:other/*`,
    element: <Navigate to=".." relative="path" replace />,
  },
  callback,
];

const routesByStatus: Record<ProposalStatus, RouteObject[]> = {
  INSUFFICIENT_ACCURACY: [
    { index: true, Component: lazy(screens.beforeWeBegin) },
    disclosure,
    callback,
  ],
  QUOTE: [{ index: true, Component: lazy(screens.quote) }, disclosure, ...purchase],
  REFERRAL: [{ index: true, Component: lazy(screens.referral) }, disclosure, callback],
  QUOTE_EXPIRED: [{ index: true, Component: lazy(screens.expired) }, callback],
  POLICY: [{ index: true, Component: lazy(screens.purchased) }],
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

  // The questions' code loads beside their data. A failure shows when the screen itself is needed.
  useEffect(() => {
    for (const load of [screens.beforeWeBegin, screens.disclosure]) load().catch(() => undefined);
  }, []);

  if (
    proposal === null ||
    proposal?.sourcePolicy ||
    (proposal && proposal.schemeCode !== scheme.schemeCode)
  ) {
    return <Navigate to={homePath} replace />;
  }
  if (!proposal || !product) {
    const error = proposalError ?? productError;
    return error ? <FailurePage error={error} /> : <PageSkeleton />;
  }
  return (
    <OpenProposalProvider key={proposalCode} proposal={proposal} product={product} scheme={scheme}>
      <StatusRoutes />
    </OpenProposalProvider>
  );
}
