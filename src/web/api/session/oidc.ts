// All that needs oidc-client-ts. It is loaded only to sign in, refresh or sign out.
import { ErrorResponse, ErrorTimeout, UserManager, type StateStore } from 'oidc-client-ts';
import type { SignInClient } from '#schemas/generated/api.ts';
import { ApiError } from '../client/api-error.ts';
import { randomId } from '../client/tab-store.ts';
import { SignInError } from './sign-in-error.ts';
import { forgetUser, refreshKey, userKey } from './stored-user.ts';

const sessionEndingErrors = [
  'login_required',
  'unauthorized',
  'missing_refresh_token',
  'invalid_grant',
];

const userStore = (admin: boolean | undefined): StateStore => ({
  get: async () => localStorage.getItem(userKey),
  set: async (_key, value) =>
    localStorage.setItem(userKey, JSON.stringify({ ...JSON.parse(value), admin })),
  remove: async () => (forgetUser(), null),
  getAllKeys: async () => [userKey],
});

function managerFor(
  { issuer, clientId, scope, admin }: SignInClient,
  extraHeaders?: Record<string, string>,
): UserManager {
  return new UserManager({
    authority: issuer,
    client_id: clientId,
    scope,
    extraHeaders,
    redirect_uri: `${location.origin}${admin ? '/admin' : ''}/callback`,
    post_logout_redirect_uri: `${location.origin}/`,
    userStore: userStore(admin),
    // Its timer would refresh in every tab at once, and a refresh token works only once.
    automaticSilentRenew: false,
    requestTimeoutInSeconds: 15,
    staleStateAgeInSeconds: 3600,
  });
}

const isUnreachable = (error: unknown): boolean =>
  error instanceof ErrorTimeout ||
  (error instanceof TypeError && /fetch|load|network/i.test(error.message));

function rethrow(error: unknown): never {
  if (isUnreachable(error)) throw new ApiError();
  if (error instanceof ErrorResponse) {
    throw new SignInError(error.error ?? error.message, error.error_description ?? undefined);
  }
  const message = error instanceof Error ? error.message : String(error);
  throw new SignInError(/\bstate\b/i.test(message) ? 'Invalid state' : message);
}

export interface SignInRequest {
  returnTo: string;
  email?: string;
  /** Ask who it is even if the provider remembers somebody. */
  afresh?: boolean;
  /** Leave no step in the history, from a page that would only redirect again. */
  replace?: boolean;
}

export async function startSignIn(client: SignInClient, request: SignInRequest): Promise<void> {
  const { returnTo, email, afresh, replace } = request;
  const manager = managerFor(client);
  await manager.clearStaleState().catch(rethrow);
  await manager
    .signinRedirect({
      state: returnTo,
      login_hint: email,
      prompt: email || afresh ? 'login' : undefined,
      extraQueryParams: client.audience ? { audience: client.audience } : undefined,
      redirectMethod: replace ? 'replace' : 'assign',
    })
    .catch(rethrow);
}

/** Stores the user that the address brings, and gives back where they were going. */
export async function finishSignIn(client: SignInClient): Promise<unknown> {
  return (await managerFor(client).signinRedirectCallback().catch(rethrow)).state;
}

/** Lets our own provider know a refresh that is made again, because its reply was lost in a reload. */
function refreshHeaders({ issuer }: SignInClient): Record<string, string> | undefined {
  if (new URL(issuer).origin !== location.origin) return undefined;
  const key = localStorage.getItem(refreshKey) ?? randomId();
  localStorage.setItem(refreshKey, key);
  return { 'Idempotency-Key': key };
}

/** Gives a new access token. A session that is over is a 401, and an outage is not. */
export async function refresh(client: SignInClient): Promise<string> {
  const manager = managerFor(client, refreshHeaders(client));
  try {
    const renewed = (await manager.getUser())?.refresh_token && (await manager.signinSilent());
    if (!renewed) throw new ErrorResponse({ error: 'missing_refresh_token' });
    localStorage.removeItem(refreshKey);
    return renewed.access_token;
  } catch (error) {
    const isOver =
      error instanceof ErrorResponse && sessionEndingErrors.includes(error.error ?? '');
    if (isOver) throw new ApiError(401);
    throw isUnreachable(error) ? new ApiError() : error;
  }
}

/** Signs out here, and at the provider too if it can be reached and offers a way. */
export async function signOut(client: SignInClient): Promise<void> {
  const manager = managerFor(client);
  await manager.revokeTokens(['refresh_token']).catch(() => undefined);
  await manager.signoutRedirect().catch(() => {
    forgetUser();
    location.assign('/');
  });
}
