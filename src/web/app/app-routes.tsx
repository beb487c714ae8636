import { lazy, type ReactNode } from 'react';
import { Navigate, useRoutes } from 'react-router-dom';
import { HomePage } from '#web/features/home/home-page.tsx';
import { StartQuote } from '#web/features/start-quote/start-quote.tsx';
import { useSite } from '#web/ui/site.ts';
import { contactPath, homePath, productPath } from './paths.ts';
import { ProposalRoutes } from './proposal-routes.tsx';

const ContactPage = lazy(() => import('#web/features/contact/contact-page.tsx'));

export function AppRoutes(): ReactNode {
  const { schemes } = useSite();
  return useRoutes([
    { path: homePath, element: <HomePage /> },
    { path: contactPath, element: <ContactPage /> },
    ...schemes.flatMap((scheme) => [
      { path: productPath(scheme), element: <StartQuote scheme={scheme} /> },
      {
        path: `${productPath(scheme)}/proposal/:proposalCode/*`,
        element: <ProposalRoutes scheme={scheme} />,
      },
    ]),
    { path: '*', element: <Navigate to={homePath} replace /> },
  ]);
}
