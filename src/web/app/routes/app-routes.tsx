import type { ReactNode } from 'react';
import { Navigate, useLocation, useRoutes } from 'react-router-dom';
import { readKept } from '#web/api/client/tab-store.ts';
import { HomePage } from '#web/features/home/home-page.tsx';
import { StartQuote } from '#web/features/start-quote/start-quote.tsx';
import {
  accountPath,
  adminPath,
  callbackPath,
  changeEmailPath,
  contactPath,
  homePath,
  linkToResume,
  partnerLinkPath,
  policyPath,
  productPath,
  renewalPath,
  retrievePath,
  signInPath,
} from '#web/shared/navigation/paths.ts';
import { signInPathFrom, useSession } from '#web/shared/session/session.ts';
import { useSite } from '#web/ui/site.ts';
import { lazyScreen, usePrefetch } from './lazy-screen.tsx';
import { tabs } from './policy-pages.tsx';
import {
  PrefetchDashboard,
  PrefetchFirstQuestion,
  PrefetchPolicy,
  PrefetchProposal,
} from './prefetch.tsx';
import { ProposalRoutes } from './proposal-routes.tsx';

const EmailPage = lazyScreen(() => import('#web/features/account/email-page.tsx'));
const AccountRoutes = lazyScreen(() => import('#web/features/account/account-routes.tsx'));
const AdminRoutes = lazyScreen(() => import('#web/features/admin/admin-routes.tsx'));
const CallbackPage = lazyScreen(() => import('#web/features/sign-in/callback-page.tsx'));
const Dashboard = lazyScreen(() => import('#web/features/home/dashboard.tsx'));
const RetrieveRoutes = lazyScreen(() => import('#web/features/retrieve/retrieve-routes.tsx'));
const PolicyRoutes = lazyScreen(() => import('./policy-routes.tsx'));
const RenewalRoutes = lazyScreen(() => import('./renewal-routes.tsx'));
const SignInPage = lazyScreen(() => import('#web/features/sign-in/sign-in-page.tsx'));
const ContactPage = lazyScreen(() => import('#web/features/contact/contact-page.tsx'));

/** Sends a visitor to sign in, and then back to this address. */
function SignedInOnly({ children }: { children: ReactNode }): ReactNode {
  const { signedIn, admin } = useSession();
  const here = useLocation();
  if (admin && !signedIn) return <Navigate to={homePath} replace />;
  return signedIn ? children : <Navigate to={signInPathFrom(here)} replace />;
}

function UserHome(): ReactNode {
  usePrefetch([PolicyRoutes, tabs.details]);
  return (
    <>
      <Dashboard />
      <PrefetchDashboard />
    </>
  );
}

function VisitorHome(): ReactNode {
  if (readKept(linkToResume)) return <Navigate to={partnerLinkPath} replace />;
  return (
    <>
      <HomePage />
      <PrefetchFirstQuestion />
    </>
  );
}

export function AppRoutes(): ReactNode {
  const { schemes, accountSettings } = useSite();
  const { signedIn, admin } = useSession();
  const adminRoutes = [
    { path: adminPath + callbackPath, element: <CallbackPage admin /> },
    { path: `${adminPath}/*`, element: <AdminRoutes /> },
  ];
  const toAdmin = <Navigate to={adminPath} replace />;
  const routes = [
    {
      path: homePath,
      element: signedIn ? <UserHome /> : <VisitorHome />,
    },
    { path: signInPath, element: admin ? toAdmin : <SignInPage /> },
    { path: callbackPath, element: <CallbackPage /> },
    {
      path: changeEmailPath,
      element: admin ? (
        toAdmin
      ) : (
        <SignedInOnly>
          <EmailPage />
        </SignedInOnly>
      ),
    },
    {
      path: `${accountPath}/*`,
      element: accountSettings?.length ? (
        <SignedInOnly>
          <AccountRoutes />
        </SignedInOnly>
      ) : (
        <Navigate to={homePath} replace />
      ),
    },
    { path: `${retrievePath}/*`, element: admin ? toAdmin : <RetrieveRoutes /> },
    { path: contactPath, element: <ContactPage /> },
    ...schemes.flatMap((scheme) => [
      {
        path: productPath(scheme),
        element: (
          <>
            <StartQuote scheme={scheme} />
            <PrefetchFirstQuestion />
          </>
        ),
      },
      {
        path: `${productPath(scheme)}/proposal/:proposalCode/*`,
        element: (
          <>
            <ProposalRoutes scheme={scheme} />
            <PrefetchProposal scheme={scheme} />
          </>
        ),
      },
      {
        path: `${renewalPath(scheme, { proposalCode: ':proposalCode' })}/*`,
        element: (
          <SignedInOnly>
            <RenewalRoutes scheme={scheme} />
            <PrefetchProposal scheme={scheme} />
          </SignedInOnly>
        ),
      },
      {
        path: `${policyPath(scheme, ':policyId')}/*`,
        element: (
          <SignedInOnly>
            <PolicyRoutes scheme={scheme} />
            <PrefetchPolicy scheme={scheme} />
          </SignedInOnly>
        ),
      },
    ]),
    { path: '*', element: <Navigate to={homePath} replace /> },
  ];
  // An admin has nothing to see until there is a customer to see it for.
  const isIdle = admin && !admin.customer;
  return useRoutes([...adminRoutes, ...(isIdle ? [{ path: '*', element: toAdmin }] : routes)]);
}
