import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { showError } from '#web/shared/messages/messages.ts';
import { homePath } from '#web/shared/navigation/paths.ts';
import { ownAddress, useSession } from '#web/shared/session/session.ts';
import { PageSkeleton } from '#web/ui/skeleton.tsx';

export default function SignInPage(): ReactNode {
  const { signedIn, signIn } = useSession();
  const { search } = useLocation();
  const navigate = useNavigate();
  const started = useRef(false);
  const wanted = new URLSearchParams(search).get('returnTo') ?? homePath + search;
  const returnTo = ownAddress(wanted, location.origin);

  const leave = useEffectEvent(() => {
    signIn({ returnTo, replace: true }).catch((error: unknown) => {
      showError(error);
      void navigate(homePath, { replace: true });
    });
  });
  useEffect(() => {
    if (signedIn || started.current) return;
    started.current = true;
    leave();
  }, [signedIn]);

  return signedIn ? <Navigate to={returnTo} replace /> : <PageSkeleton />;
}
