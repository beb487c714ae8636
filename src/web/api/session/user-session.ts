import type { LocalDate } from '#foundation/calendar.ts';
import type { SignInClient, Site } from '#schemas/generated/api.ts';
import { ApiError, hasStatus, unlessMissing } from '../client/api-error.ts';
import { publicApi } from '../client/calls.ts';
import type { TokenSource } from '../client/client.ts';
import { anonymousSession } from './anonymous-session.ts';
import { forgetUser, liveToken, storedUser } from './stored-user.ts';

export function loadOidc(): Promise<typeof import('./oidc.ts')> {
  return import('./oidc.ts').catch(() => {
    throw new ApiError();
  });
}

type Clients = Pick<Site, 'signIn' | 'adminSignIn'>;

/** The client that the stored user signed in through. */
export function clientOf({ signIn, adminSignIn = signIn }: Clients): SignInClient {
  return storedUser()?.admin ? adminSignIn : signIn;
}

// Local storage reaches other tabs a moment after it is written, so the lock is kept that long.
const handOverMs = 500;

/** One tab refreshes at a time, and those that waited use what it stored. */
export function refreshToken(site: Clients): Promise<string> {
  return new Promise((resolve, reject) => {
    const inTurn = async (): Promise<void> => {
      const live = liveToken();
      if (live) return resolve(live);
      resolve(await (await loadOidc()).refresh(clientOf(site)));
      await new Promise((done) => setTimeout(done, handOverMs));
    };
    navigator.locks.request('coverform.refresh', inTurn).catch(reject);
  });
}

/** The visitor's token is dropped only once each of its open quotes is in the account. */
async function mergeVisitorQuotes(today: LocalDate, token: string): Promise<void> {
  const visitor = anonymousSession(today);
  // An admin's account is no home for quotes that were made in the same browser.
  if (!visitor.hasSession() || storedUser()?.admin) return;
  const sourceAccessToken = await visitor.token();
  const proposals = await publicApi
    .get('/api/proposals', { token: sourceAccessToken })
    .catch((error: unknown) => {
      if (hasStatus(error, 401)) return [];
      throw error;
    });
  for (const { proposalCode, status } of proposals) {
    if (status === 'POLICY') continue;
    const body = { proposalCode, sourceAccessToken };
    await publicApi.post('/api/proposals/merge', { token, body }).catch(unlessMissing);
  }
  visitor.signOut();
}

/** A signed-in user's token. No call is made with it until their quotes have been merged. */
export function userSession(site: Clients & Pick<Site, 'today'>, onBehalfOf?: string): TokenSource {
  let refreshing: Promise<string> | undefined;
  let merging: Promise<void> | undefined;
  return {
    onBehalfOf,
    hasSession: () => true,
    token: async () => {
      const token =
        liveToken() ??
        (await (refreshing ??= refreshToken(site).finally(() => (refreshing = undefined))));
      await (merging ??= mergeVisitorQuotes(site.today, token).finally(
        () => (merging = undefined),
      ));
      return token;
    },
    signOut: forgetUser,
  };
}
