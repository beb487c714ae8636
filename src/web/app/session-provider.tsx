import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { mutate, SWRConfig, type SWRConfiguration } from 'swr';
import { anonymousSession } from '#web/api/anonymous-session.ts';
import { ApiContext, createApi } from '#web/api/client.ts';
import { useSite } from '#web/ui/site.ts';
import { showError } from './messages.ts';
import { homePath } from './paths.ts';

const loading: SWRConfiguration = {
  shouldRetryOnError: false,
  // A page must not change under someone who comes back to it with a document in hand.
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  onError: showError,
};

/** Supplies the API as the current visitor, and forgets all about them when their session ends. */
export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const { today } = useSite();
  const navigate = useNavigate();
  const [signedOutBy, setSignedOutBy] = useState<Error>();
  const [api] = useState(() => createApi(anonymousSession(today), setSignedOutBy));

  const leave = useEffectEvent((error: Error) => {
    void navigate(homePath, { replace: true });
    void mutate(() => true, undefined);
    showError(error);
  });
  useEffect(() => {
    if (signedOutBy) leave(signedOutBy);
  }, [signedOutBy]);

  return (
    <ApiContext value={api}>
      <SWRConfig value={loading}>{children}</SWRConfig>
    </ApiContext>
  );
}
