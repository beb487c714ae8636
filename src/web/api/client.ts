import { createContext } from 'react';
import { useProvided } from '#web/ui/use-provided.ts';
import { ApiError } from './api-error.ts';
import { send, type RequestOptions } from './http.ts';

/** Where bearer tokens come from: an anonymous session or an identity provider. */
export interface TokenSource {
  /** False for a first-time visitor, who owns nothing that is worth a call. */
  hasSession(): boolean;
  token(): Promise<string>;
  /** The customer whom an admin is acting for. */
  onBehalfOf?: string;
  signOut(): void;
}

/** Calls under /api, as the current visitor. */
export interface Api {
  hasSession(): boolean;
  send(path: string, options?: RequestOptions): Promise<Response>;
  json<Reply>(path: string, options?: RequestOptions): Promise<Reply>;
}

export function createApi(tokens: TokenSource, onSignedOut: (error: ApiError) => void): Api {
  const api: Api = {
    hasSession: () => tokens.hasSession(),
    send: async (path, options) => {
      try {
        const { onBehalfOf } = tokens;
        return await send(`/api${path}`, { onBehalfOf, ...options, token: await tokens.token() });
      } catch (error) {
        if (error instanceof ApiError && error.type === 'UNAUTHORIZED' && !options?.keepsSession) {
          tokens.signOut();
          onSignedOut(error);
        }
        throw error;
      }
    },
    json: async (path, options) => (await api.send(path, options)).json(),
  };
  return api;
}

export const ApiContext = createContext<Api | undefined>(undefined);

export function useApi(): Api {
  return useProvided(ApiContext, 'ApiContext');
}
