import type { DemoAdmin } from '#schemas/generated/api.ts';
import { userKey, type StoredUser } from '#web/api/session/stored-user.ts';

/** Loads the app afresh, so that nothing of the last user is left on the screen. */
export function enterAs(
  { userId, email, accessToken }: DemoAdmin,
  path: string,
  admin?: true,
): void {
  const user: StoredUser = { access_token: accessToken, profile: { sub: userId, email }, admin };
  localStorage.setItem(userKey, JSON.stringify(user));
  location.assign(path);
}
