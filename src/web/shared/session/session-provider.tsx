import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { mutate, SWRConfig, type SWRConfiguration } from 'swr';
import { ApiContext, createApi } from '#web/api/client/client.ts';
import { forgetKept } from '#web/api/client/tab-store.ts';
import { anonymousSession } from '#web/api/session/anonymous-session.ts';
import { storedImpersonation } from '#web/api/session/impersonation.ts';
import { storedUser, userKey } from '#web/api/session/stored-user.ts';
import { userSession } from '#web/api/session/user-session.ts';
import { offerRetry, showError, showNotAuthorised } from '#web/shared/messages/messages.ts';
import { homePath } from '#web/shared/navigation/paths.ts';
import { useSite } from '#web/ui/site.ts';
import {
  addressOf,
  SessionContext,
  signIn,
  signInAsAdmin,
  signOut,
  type AdminSession,
  type Session,
} from './session.ts';

const loading: SWRConfiguration = {
  shouldRetryOnError: false,
  // A page must not change under someone who comes back to it with a document in hand.
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  onError: showError,
};

/** Starts again when another tab has signed in or out, or had while this page was in the history. */
function useSameUser(subject: unknown, customerId: string | undefined): void {
  useEffect(() => {
    const check = (event: StorageEvent | PageTransitionEvent): void => {
      const matters = 'persisted' in event ? event.persisted : (event.key ?? userKey) === userKey;
      const isSame =
        storedUser()?.profile.sub === subject &&
        storedImpersonation()?.customer.customerId === customerId;
      if (!matters || isSame) return;
      if (subject !== undefined) forgetKept();
      location.reload();
    };
    addEventListener('storage', check);
    addEventListener('pageshow', check);
    return () => {
      removeEventListener('storage', check);
      removeEventListener('pageshow', check);
    };
  }, [subject, customerId]);
}

function storedAdmin(): AdminSession | undefined {
  const { admin, profile } = storedUser() ?? {};
  const { customer, permissions } = storedImpersonation() ?? {};
  const email = typeof profile?.email === 'string' ? profile.email : '';
  return admin ? { email, customer, permissions } : undefined;
}

/** Supplies the API as the current user or visitor, and forgets them when their session ends. */
export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const site = useSite();
  const navigate = useNavigate();
  const [profile, setProfile] = useState(() => storedUser()?.profile);
  const [staff] = useState(storedAdmin);
  const [ending, setEnding] = useState<{ error: Error; at: string }>();
  useSameUser(profile?.sub, profile && staff?.customer?.customerId);

  const api = useMemo(() => {
    let endedAt: string | undefined;
    const tokens = profile
      ? userSession(site, staff?.customer?.customerId)
      : anonymousSession(site.today);
    const onSignedOut = (error: Error): void => {
      // Calls that fail later find the page already gone.
      endedAt ??= addressOf(location);
      setProfile(undefined);
      setEnding({ error, at: endedAt });
    };
    return createApi(tokens, { onSignedOut, offerRetry });
  }, [profile, site, staff]);

  const leave = useEffectEvent((error: Error) => {
    void navigate(homePath, { replace: true });
    void mutate(() => true, undefined);
    showError(error);
  });
  useEffect(() => {
    if (ending) leave(ending.error);
  }, [ending]);

  const session = useMemo((): Session => {
    const connection = profile?.[site.signIn.connectionClaim];
    const admin = profile && staff;
    return {
      signedIn: admin ? admin.customer?.hasAccount === true : profile !== undefined,
      admin,
      connection: typeof connection === 'string' ? connection : undefined,
      signIn: async (request) => {
        // Signing in as the customer is theirs alone to do.
        if (admin) return showNotAuthorised();
        return staff ? signInAsAdmin(site, request?.returnTo) : signIn(site, request);
      },
      signOut: () => signOut(site),
      interruptedAt: ending?.at,
    };
  }, [profile, site, staff, ending]);

  return (
    <SessionContext value={session}>
      <ApiContext value={api}>
        <SWRConfig value={loading}>{children}</SWRConfig>
      </ApiContext>
    </SessionContext>
  );
}
