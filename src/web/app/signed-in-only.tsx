import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { signInPathFrom, useSession } from './session.ts';

/** Sends a visitor to sign in, and then back to this address. */
export function SignedInOnly({ children }: { children: ReactNode }): ReactNode {
  const { signedIn } = useSession();
  const here = useLocation();
  return signedIn ? children : <Navigate to={signInPathFrom(here)} replace />;
}
