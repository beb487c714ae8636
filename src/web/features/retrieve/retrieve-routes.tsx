import type { ReactNode } from 'react';
import { Navigate, useRoutes } from 'react-router-dom';
import { homePath } from '#web/app/paths.ts';
import { useSession } from '#web/app/session.ts';
import { useSite } from '#web/ui/site.ts';
import { RetrievePage } from './retrieve-page.tsx';

/** For visitors only: a customer who is signed in has their quotes on the home page. */
export default function RetrieveRoutes(): ReactNode {
  const { backBooks } = useSite().retrieve;
  const { signedIn } = useSession();
  const pages = [
    { index: true, element: <RetrievePage key="typed" /> },
    { path: ':externalReference', element: <RetrievePage key="linked" /> },
    ...backBooks.map((book) => ({
      path: book.route,
      element: <RetrievePage key={`book ${book.id}`} book={book} />,
    })),
  ];
  return useRoutes([
    ...(signedIn ? [] : pages),
    { path: '*', element: <Navigate to={homePath} replace /> },
  ]);
}
