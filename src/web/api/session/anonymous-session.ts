import type { LocalDate } from '#foundation/calendar.ts';
import { publicApi } from '../client/calls.ts';
import type { TokenSource } from '../client/client.ts';

const tokenKey = 'coverform.anonymousToken';
const dayKey = 'coverform.anonymousTokenDay';

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Local storage, or memory where the browser forbids it: the quote then lasts until a reload. */
function openStore(): Store {
  try {
    localStorage.getItem(tokenKey);
    return localStorage;
  } catch {
    const items = new Map<string, string>();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
    };
  }
}

/** A visitor's token: made when first needed, and refreshed on each day that they come back. */
export function anonymousSession(today: LocalDate): TokenSource {
  const store = openStore();
  const stored = (): string | undefined => store.getItem(tokenKey) ?? undefined;
  let pending: Promise<string> | undefined;

  async function renew(token: string | undefined): Promise<string> {
    const { accessToken } = await publicApi.post('/api/session', { token });
    // Another tab may have started a session meanwhile, and its quotes must stay within reach.
    const latest = stored();
    if (latest !== undefined && latest !== token) return latest;
    store.setItem(tokenKey, accessToken);
    store.setItem(dayKey, today);
    return accessToken;
  }

  return {
    hasSession: () => stored() !== undefined,
    token: async () => {
      const token = stored();
      if (token !== undefined && (store.getItem(dayKey) ?? '') >= today) return token;
      pending ??= renew(token).finally(() => (pending = undefined));
      return pending;
    },
    signOut: () => {
      store.removeItem(tokenKey);
      store.removeItem(dayKey);
    },
  };
}
