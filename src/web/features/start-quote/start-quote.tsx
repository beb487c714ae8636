import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import type { Scheme } from '#schemas/generated/api.ts';
import { useApi } from '#web/api/client/client.ts';
import { isStartUnanswered, listProposals } from '#web/api/proposals.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { homePath, proposalPath } from '#web/shared/navigation/paths.ts';
import { useQuoteStarter } from '#web/shared/proposal/use-quote-starter.ts';
import { PageSkeleton } from '#web/ui/skeleton.tsx';

/** A product's own address: it starts a visitor's first quote, and sends anyone else home. */
export function StartQuote({ scheme }: { scheme: Scheme }): ReactNode {
  const api = useApi();
  const { search } = useLocation();
  const startQuote = useQuoteStarter(scheme);
  const [destination, setDestination] = useState<string>();
  const started = useRef(false);

  const start = useEffectEvent(async (): Promise<string> => {
    if (scheme.disabled) return homePath;
    // Asked afresh, not from the cache: a reload or another tab may have just made one.
    const existing = await listProposals(api, scheme.schemeCode);
    if (existing.length > 0 && !isStartUnanswered()) return `${homePath}${search}`;
    const proposal = await startQuote();
    return proposal ? proposalPath(scheme, proposal) : homePath;
  });

  useEffect(() => {
    if (started.current) return;
    started.current = true;
    start().then(setDestination, (error: unknown) => {
      showError(error);
      setDestination(homePath);
    });
  }, []);

  return destination ? <Navigate to={destination} replace /> : <PageSkeleton />;
}
