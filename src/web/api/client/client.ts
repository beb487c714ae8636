import { createContext } from 'react';
import { useProvided } from '#web/ui/use-provided.ts';
import { ApiError } from './api-error.ts';
import { callsThrough, type Calls } from './calls.ts';
import { send, type Call } from './http.ts';
import { withWriteKey } from './last-write.ts';

/** Where bearer tokens come from: an anonymous session or an identity provider. */
export interface TokenSource {
  /** False for a first-time visitor, who owns nothing that is worth a call. */
  hasSession(): boolean;
  token(): Promise<string>;
  /** The customer whom an admin is acting for. */
  onBehalfOf?: string;
  signOut(): void;
}

/** Calls made as the current visitor. */
export interface Api extends Calls {
  hasSession(): boolean;
}

interface Listeners {
  onSignedOut: (error: ApiError) => void;
  /** Tells the person that a write had no reply. True if they want it sent again. */
  offerRetry?: (error: ApiError) => Promise<boolean>;
}

export function createApi(tokens: TokenSource, { onSignedOut, offerRetry }: Listeners): Api {
  // The caller goes on waiting meanwhile, so work of several steps carries on from where it stopped.
  async function untilAnswered<Reply>(attempt: () => Promise<Reply>): Promise<Reply> {
    try {
      return await attempt();
    } catch (error) {
      if (!offerRetry || !(error instanceof ApiError) || error.status !== undefined) throw error;
      if (error.isDismissed) throw error;
      if (await offerRetry(error)) return untilAnswered(attempt);
      error.isDismissed = true;
      throw error;
    }
  }

  // Getting a token may itself be a write, even for a read.
  async function sendWithToken(call: Call): Promise<unknown> {
    const getToken = (): Promise<string> => tokens.token();
    try {
      const token = await (call.background ? getToken() : untilAnswered(getToken));
      return await send({ ...call, token });
    } catch (error) {
      if (error instanceof ApiError && error.type === 'UNAUTHORIZED' && !call.keepsSession) {
        tokens.signOut();
        onSignedOut(error);
      }
      throw error;
    }
  }

  const calls = callsThrough((given) => {
    const call = { onBehalfOf: tokens.onBehalfOf, ...given };
    if (call.method === 'get' || call.background) return sendWithToken(call);
    return withWriteKey(call, (idempotencyKey) =>
      untilAnswered(() => sendWithToken({ ...call, idempotencyKey })),
    );
  });
  return { ...calls, hasSession: () => tokens.hasSession() };
}

export const ApiContext = createContext<Api | undefined>(undefined);

export function useApi(): Api {
  return useProvided(ApiContext, 'ApiContext');
}
