import type { ReactNode } from 'react';
import { Navigate, useRoutes } from 'react-router-dom';
import { homePath } from '#web/shared/navigation/paths.ts';
import { useSite } from '#web/ui/site.ts';
import { PartnerLinkPage } from './partner-link-page.tsx';
import { RetrievePage } from './retrieve-page.tsx';

export default function RetrieveRoutes(): ReactNode {
  const { backBooks } = useSite().retrieve;
  const pages = [
    { index: true, element: <RetrievePage key="typed" /> },
    { path: ':externalReference', element: <RetrievePage key="linked" /> },
    { path: 'from/partner', element: <PartnerLinkPage /> },
    ...backBooks.map((book) => ({
      path: book.route,
      element: <RetrievePage key={`book ${book.id}`} book={book} />,
    })),
  ];
  return useRoutes([...pages, { path: '*', element: <Navigate to={homePath} replace /> }]);
}
