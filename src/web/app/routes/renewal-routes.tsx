import type { ReactNode } from 'react';
import { Navigate, useParams, useRoutes } from 'react-router-dom';
import type { Scheme } from '#schemas/generated/api.ts';
import { useProduct } from '#web/api/products.ts';
import { useProposal } from '#web/api/proposals.ts';
import { ToNextTerm } from '#web/features/policy/renewed-policy.tsx';
import { AnswersPage } from '#web/features/renewal/answers-page.tsx';
import { RenewalReferralPage } from '#web/features/renewal/referral-page.tsx';
import { RenewalPage } from '#web/features/renewal/renewal-page.tsx';
import { Answers } from '#web/features/summary/answers.tsx';
import { Cover } from '#web/features/summary/cover.tsx';
import { FailurePage, PendingPage } from '#web/shared/messages/failure-page.tsx';
import { homePath, policyPath, screenPaths } from '#web/shared/navigation/paths.ts';
import { OpenProposalProvider, useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { lazyScreen } from './lazy-screen.tsx';
import { screens } from './proposal-screens.ts';

const OptOutPage = lazyScreen(() => import('#web/features/renewal/opt-out-page.tsx'));

function StatusRoutes(): ReactNode {
  const { proposal, product, basePath } = useOpenProposal();
  const isPriced = proposal.status === 'QUOTE';
  const answers = (
    <AnswersPage>
      <Answers />
      {isPriced && <Cover />}
    </AnswersPage>
  );
  return useRoutes([
    { index: true, Component: isPriced ? RenewalPage : RenewalReferralPage },
    { path: 'disclosure/*', Component: screens.disclosure },
    { path: screenPaths.summary, element: answers },
    { path: screenPaths.eligibility, Component: screens.eligibility },
    ...(isPriced ? [{ path: screenPaths.addOns, Component: screens.addOns }] : []),
    ...(product.autoRenewalOptions.includes(false)
      ? [{ path: 'opt-out', Component: OptOutPage }]
      : []),
    { path: '*', element: <Navigate to={basePath} replace /> },
  ]);
}

/** Loads the renewal in the address. It has screens only while it is set to go ahead. */
export default function RenewalRoutes({ scheme }: { scheme: Scheme }): ReactNode {
  const { proposalCode = '' } = useParams();
  const { data: proposal, error: proposalError } = useProposal(proposalCode);
  const { data: product, error: productError } = useProduct(
    scheme.schemeCode,
    proposal?.configHash,
  );
  if (proposal === null) return <Navigate to={homePath} replace />;
  if (!proposal || !product) return <PendingPage error={proposalError ?? productError} />;
  const { status, policyId, schemeCode, sourcePolicy } = proposal;
  if (!sourcePolicy || schemeCode !== scheme.schemeCode) return <Navigate to={homePath} replace />;
  // The notice's link is still followed after the day.
  if (policyId) return <ToNextTerm scheme={scheme} policyId={policyId} />;
  const { renewalStopped, autoRenewalEnabled } = sourcePolicy.detail;
  if (renewalStopped) return <Navigate to={policyPath(scheme, sourcePolicy.policyId)} replace />;
  if (!autoRenewalEnabled) return <Navigate to={homePath} replace />;
  if (status !== 'QUOTE' && status !== 'REFERRAL')
    return <FailurePage error={new Error(`A renewal cannot be shown in status ${status}`)} />;
  return (
    <OpenProposalProvider key={proposalCode} proposal={proposal} product={product} scheme={scheme}>
      <StatusRoutes />
    </OpenProposalProvider>
  );
}
