import { useEffect, useEffectEvent, useState } from 'react';

export interface Matches<Match> {
  status: 'idle' | 'waiting' | 'done' | 'failed';
  /** While waiting, those of the search before. */
  matches: readonly Match[];
  retry: () => void;
}

/** A search that runs `delay` ms after `key` last changed, or not at all without one. */
export function useMatches<Match>(
  key: string | undefined,
  search: () => Promise<readonly Match[]>,
  delay = 0,
): Matches<Match> {
  const [attempt, setAttempt] = useState(0);
  const [reply, setReply] = useState<{ to: string; matches?: readonly Match[] }>();
  const request = key === undefined ? undefined : `${attempt} ${key}`;
  const start = useEffectEvent(search);

  useEffect(() => {
    if (request === undefined) return undefined;
    let isWanted = true;
    const settle = (matches?: readonly Match[]): void => {
      if (isWanted) setReply({ to: request, matches });
    };
    const timer = setTimeout(() => void start().then(settle, () => settle()), delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [request, delay]);

  const retry = (): void => setAttempt(attempt + 1);
  if (request === undefined) {
    if (reply) setReply(undefined);
    return { status: 'idle', matches: [], retry };
  }
  const matches = reply?.matches ?? [];
  if (reply?.to !== request) return { status: 'waiting', matches, retry };
  return { status: reply.matches ? 'done' : 'failed', matches, retry };
}
