import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { homePath } from '#web/shared/navigation/paths.ts';
import { signInPathFrom, useSession } from '#web/shared/session/session.ts';

/** Sends a visitor to sign in, and then back to this address. */
export function SignedInOnly({ children }: { children: ReactNode }): ReactNode {
  const { signedIn, admin } = useSession();
  const here = useLocation();
  if (admin && !signedIn) return <Navigate to={homePath} replace />;
  return signedIn ? children : <Navigate to={signInPathFrom(here)} replace />;
}
