import type { Screen } from '#web/shared/navigation/paths.ts';
import { useSession } from '#web/shared/session/session.ts';

/** Someone who is signed in has no account to set up. */
export function useScreenAfterAddOns(): Screen {
  return useSession().signedIn ? 'summary' : 'account';
}
