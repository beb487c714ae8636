// The signed-in user's tokens, readable without loading the OpenID Connect client.

/** As oidc-client-ts writes it. */
export interface StoredUser {
  access_token: string;
  /** In seconds. */
  expires_at?: number;
  profile: Record<string, unknown>;
  /** Ours: they came through the admin client. */
  admin?: boolean;
}

export const userKey = 'coverform.user';

/** Holds the Idempotency-Key of a refresh until its reply has been stored. */
export const refreshKey = 'coverform.refreshKey';

const marginSeconds = 30;

export function storedUser(): StoredUser | undefined {
  try {
    const user: Partial<StoredUser> | null = JSON.parse(localStorage.getItem(userKey) ?? 'null');
    const { access_token, expires_at, profile, admin } = user ?? {};
    return access_token && profile ? { access_token, expires_at, profile, admin } : undefined;
  } catch {
    // Storage that is forbidden or damaged holds nobody.
    return undefined;
  }
}

export function forgetUser(): void {
  localStorage.removeItem(userKey);
  localStorage.removeItem(refreshKey);
}

/** The stored access token, unless it is about to expire. */
export function liveToken(): string | undefined {
  const { access_token, expires_at = Infinity } = storedUser() ?? {};
  return expires_at - marginSeconds > Date.now() / 1000 ? access_token : undefined;
}
