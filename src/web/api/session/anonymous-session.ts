import type { LocalDate } from '#foundation/calendar.ts';
import { publicApi } from '../client/calls.ts';
import type { TokenSource } from '../client/client.ts';
import { browserStorage as store } from '../client/storage.ts';

const tokenKey = 'coverform.anonymousToken';
const dayKey = 'coverform.anonymousTokenDay';

/** A visitor's token: made when first needed, and refreshed on each day that they come back. */
export function anonymousSession(today: LocalDate): TokenSource {
  const stored = (): string | undefined => store.get(tokenKey);
  let pending: Promise<string> | undefined;

  async function renew(token: string | undefined): Promise<string> {
    const { accessToken } = await publicApi.post('/api/session', { token });
    // Another tab may have started a session meanwhile, and its quotes must stay within reach.
    const latest = stored();
    if (latest !== undefined && latest !== token) return latest;
    store.set(tokenKey, accessToken);
    store.set(dayKey, today);
    return accessToken;
  }

  return {
    hasSession: () => stored() !== undefined,
    token: async () => {
      const token = stored();
      if (token !== undefined && (store.get(dayKey) ?? '') >= today) return token;
      pending ??= renew(token).finally(() => (pending = undefined));
      return pending;
    },
    signOut: () => [tokenKey, dayKey].forEach((key) => store.set(key, undefined)),
  };
}
