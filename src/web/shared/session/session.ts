import { createContext, useMemo } from 'react';
import type { Viewer } from '#renderer/engine/index.ts';
import type { Site } from '#schemas/generated/api.ts';
import { hasStatus } from '#web/api/client/api-error.ts';
import { forgetKept } from '#web/api/client/tab-store.ts';
import { forgetImpersonation, type Impersonation } from '#web/api/session/impersonation.ts';
import type { SignInRequest } from '#web/api/session/oidc.ts';
import { forgetUser, liveToken, storedUser } from '#web/api/session/stored-user.ts';
import { clientOf, loadOidc, refreshToken } from '#web/api/session/user-session.ts';
import { accountPath, adminPath, homePath, signInPath } from '#web/shared/navigation/paths.ts';
import { useProvided } from '#web/ui/use-provided.ts';

/** Someone who came through the admin client. They hold no permissions until they act for a customer. */
export interface AdminSession extends Partial<Pick<Impersonation, 'customer' | 'permissions'>> {
  email: string;
}

export interface Session {
  /** For an admin, whether the customer has an account. */
  signedIn: boolean;
  admin?: AdminSession;
  /** How the user signed in, as the issuer names it. */
  connection?: string;
  /** Leaves for the provider, and comes back to this page unless told of another. */
  signIn: (request?: Partial<SignInRequest>) => Promise<void>;
  signOut: () => Promise<void>;
  /** The page that was open when the session expired. */
  interruptedAt?: string;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useProvided(SessionContext, 'SessionProvider');
}

/** Who is looking, as conditions know them. */
export function useViewer(): Viewer {
  const { signedIn, admin } = useSession();
  return useMemo(
    () => ({
      anonymous: !signedIn,
      admin: admin !== undefined,
      permissions: admin?.permissions ?? [],
    }),
    [signedIn, admin],
  );
}

type Address = Pick<Location, 'pathname' | 'search' | 'hash'>;

export function addressOf({ pathname, search, hash }: Address): string {
  return pathname + search + hash;
}

/** The sign-in route, told to come back here. */
export function signInPathFrom(here: Address): string {
  return `${signInPath}?${new URLSearchParams({ returnTo: addressOf(here) }).toString()}`;
}

/** Where a sign-in may return to: any page of our own origin, and otherwise home. */
export function ownAddress(wanted: unknown, origin: string): string {
  if (typeof wanted !== 'string' || !wanted.startsWith('/')) return homePath;
  try {
    const url = new URL(wanted, origin);
    // A path that opens with two slashes names a host when it is used again.
    return url.origin === origin && !url.pathname.startsWith('//') ? addressOf(url) : homePath;
  } catch {
    return homePath;
  }
}

const isPrivate = (path: string): boolean =>
  path.startsWith(accountPath) || /^\/[^/]+\/(proposal|renewal|policy)\//.test(path);

/**
 * Signs a returning user in silently. If their session is lost, a private page sends them to sign
 * in and any other shows as it does to a visitor.
 */
export async function restoreSession(site: Site): Promise<void> {
  if (!storedUser() || liveToken()) return;
  try {
    await refreshToken(site);
  } catch (error) {
    // An outage is for the page's own calls to report.
    if (!hasStatus(error, 401)) return;
    const wasAdmin = storedUser()?.admin;
    forgetUser();
    if (wasAdmin) history.replaceState(null, '', adminPath);
    else if (isPrivate(location.pathname)) history.replaceState(null, '', signInPathFrom(location));
  }
}

export async function signIn(site: Site, request: Partial<SignInRequest> = {}): Promise<void> {
  const { returnTo = addressOf(location) } = request;
  await (await loadOidc()).startSignIn(site.signIn, { ...request, returnTo });
}

/** It always asks who it is, because the provider may remember a customer in this browser. */
export async function signInAsAdmin({ adminSignIn }: Site, returnTo = adminPath): Promise<void> {
  if (adminSignIn) await (await loadOidc()).startSignIn(adminSignIn, { returnTo, afresh: true });
}

export async function signOut(site: Site): Promise<void> {
  forgetKept();
  if (storedUser()?.admin) forgetImpersonation();
  const oidc = await loadOidc().catch(() => undefined);
  if (oidc) return oidc.signOut(clientOf(site));
  forgetUser();
  location.assign(homePath);
}
