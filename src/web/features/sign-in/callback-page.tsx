import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Site } from '#schemas/generated/api.ts';
import { ApiError } from '#web/api/client/api-error.ts';
import { createApi } from '#web/api/client/client.ts';
import { SignInError } from '#web/api/session/sign-in-error.ts';
import { loadOidc, userSession } from '#web/api/session/user-session.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { homePath } from '#web/shared/navigation/paths.ts';
import { ownAddress, useSession } from '#web/shared/session/session.ts';
import { useSite } from '#web/ui/site.ts';
import { PageSkeleton } from '#web/ui/skeleton.tsx';
import { RefusalPage, refusalNamedBy } from './refusal-page.tsx';

async function finish(site: Site, admin: boolean): Promise<void> {
  const client = (admin && site.adminSignIn) || site.signIn;
  const returnTo = await (await loadOidc()).finishSignIn(client);
  // The first call merges the visitor's quotes, and shows whether the server accepts this user.
  await createApi(userSession(site), { onSignedOut: () => undefined })
    .get('/api/policyholder')
    .catch((error: unknown) => {
      // After any other failure the user is signed in, and the next page tries again.
      if (!(error instanceof ApiError && error.type === 'UNAUTHORIZED')) return;
      throw new SignInError('unauthorized', error.problem?.code);
    });
  // A fresh page holds nothing that was fetched for whoever was here before.
  location.replace(ownAddress(returnTo, location.origin));
}

export default function CallbackPage({ admin = false }: { admin?: boolean }): ReactNode {
  const site = useSite();
  const { signedIn } = useSession();
  const navigate = useNavigate();
  const [refusal, setRefusal] = useState<string>();
  const started = useRef(false);

  const fail = useEffectEvent((error: unknown) => {
    const named = error instanceof SignInError && refusalNamedBy(site, error.description);
    if (named) return setRefusal(named);
    void navigate(homePath, { replace: true });
    // Someone who has signed in and comes back to this address has nothing to be told.
    if (!signedIn) showError(error);
  });
  useEffect(() => {
    if (started.current) return;
    started.current = true;
    finish(site, admin).catch((error: unknown) => fail(error));
  }, [site, admin]);

  return refusal ? <RefusalPage refusal={refusal} /> : <PageSkeleton />;
}
