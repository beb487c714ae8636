import { callProvider } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { textAt } from '../read-reply.ts';

export interface ClientCredentials {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  scope: string;
}

export interface AccessTokens {
  current(): Promise<string>;
  /** Drops a token that the service refused, unless another caller has already replaced it. */
  forget(token: string): void;
}

// A token that expires on its way to the service would cost a second round trip.
const marginSeconds = 30;

/** Tokens from an OAuth client-credentials grant, each kept for as long as it says it lasts. */
export function createAccessTokens(provider: string, credentials: ClientCredentials): AccessTokens {
  let held: { token: string; renewAt: number } | undefined;
  let pending: Promise<string> | undefined;

  async function renew(): Promise<string> {
    const { ok, status, body } = await callProvider(provider, credentials.tokenUrl, {
      method: 'POST',
      body: new URLSearchParams({
        grant_type: 'client_credentials',
        client_id: credentials.clientId,
        client_secret: credentials.clientSecret,
        scope: credentials.scope,
      }),
    });
    const token = textAt(body, 'access_token');
    if (!ok || !token) {
      const cause = textAt(body, 'error') ?? `HTTP ${status}`;
      throw new ProviderUnavailable(provider, `no token was granted (${cause})`);
    }
    // Real time, not the application's clock: the issuer does not move with the sandbox.
    const seconds = Number(textAt(body, 'expires_in') ?? 0) - marginSeconds;
    held = { token, renewAt: Date.now() + seconds * 1000 };
    return token;
  }

  return {
    async current() {
      if (held && Date.now() < held.renewAt) return held.token;
      pending ??= renew().finally(() => (pending = undefined));
      return pending;
    },
    forget(token) {
      if (held?.token === token) held = undefined;
    },
  };
}
