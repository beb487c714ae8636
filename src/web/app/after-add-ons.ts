import type { Screen } from './paths.ts';
import { useSession } from './session.ts';

/** Someone who is signed in has no account to set up. */
export function useScreenAfterAddOns(): Screen {
  return useSession().signedIn ? 'summary' : 'account';
}
