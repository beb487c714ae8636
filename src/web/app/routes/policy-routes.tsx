import type { ReactNode } from 'react';
import { Navigate, useParams, useRoutes } from 'react-router-dom';
import type { Scheme } from '#schemas/generated/api.ts';
import { usePolicy, usePolicyProduct } from '#web/api/policies.ts';
import { EndedNotice } from '#web/features/policy/ended-notice.tsx';
import { HowToClaim } from '#web/features/policy/how-to-claim.tsx';
import { NotFoundPage } from '#web/features/policy/not-found-page.tsx';
import { PolicyPage } from '#web/features/policy/policy-page.tsx';
import { ToNextTerm } from '#web/features/policy/renewed-policy.tsx';
import { PendingPage } from '#web/shared/messages/failure-page.tsx';
import { homePath } from '#web/shared/navigation/paths.ts';
import { OpenPolicyProvider, useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { redirectsOf, screensOf, tabsOf } from '#web/shared/policy/policy-screens.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { usePrefetch } from './lazy-screen.tsx';
import { BillingSidebar, pagesAt, screens, subPages, tabs } from './policy-pages.tsx';

const sidebars = {
  billing: <BillingSidebar />,
  finance: <BillingSidebar />,
  claims: <HowToClaim />,
};

function StatusRoutes(): ReactNode {
  const { policy, basePath } = useOpenPolicy();
  const offered = tabsOf(policy, useViewer().permissions);
  const [first] = offered;
  usePrefetch(offered.flatMap(pagesAt));
  return useRoutes([
    {
      element: <PolicyPage sidebars={sidebars} />,
      children: [
        { index: true, Component: first ? tabs[first] : EndedNotice },
        ...offered.flatMap((tab) => [
          { path: tab, Component: tabs[tab] },
          ...Object.entries(subPages[tab] ?? {}).map(([path, Component]) => ({
            path: `${tab}/${path}`,
            Component,
          })),
        ]),
      ],
    },
    ...screensOf(policy).map((screen) => ({ path: `${screen}/*`, Component: screens[screen] })),
    ...redirectsOf(policy).map(({ from, to }) => ({
      path: from,
      element: <Navigate to={basePath + to} replace />,
    })),
    { path: '*', element: <NotFoundPage /> },
  ]);
}

/** Loads the policy in the address, and offers the tabs and screens that its status allows. */
export default function PolicyRoutes({ scheme }: { scheme: Scheme }): ReactNode {
  const { policyId = '', '*': page } = useParams();
  const { data: policy, error: policyError } = usePolicy(policyId);
  const { data: product, error: productError } = usePolicyProduct(policy ?? undefined);
  if (policy === null || (policy && policy.schemeCode !== scheme.schemeCode)) {
    return <Navigate to={homePath} replace />;
  }
  const nextTerm = policy?.renewalProposal?.policyId;
  if (nextTerm) return <ToNextTerm scheme={scheme} policyId={nextTerm} page={page} />;
  if (!policy || !product) return <PendingPage error={policyError ?? productError} />;
  return (
    <OpenPolicyProvider key={policyId} policy={policy} product={product} scheme={scheme}>
      <StatusRoutes />
    </OpenPolicyProvider>
  );
}
