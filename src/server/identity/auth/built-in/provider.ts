import Provider, {
  errors,
  type ClientMetadata,
  type Configuration,
  type KoaContextWithOIDC,
} from 'oidc-provider';
import { rolesFor } from '#domain/roles.ts';
import type { Services, Visit } from '#server/platform/index.ts';
import { findUser } from '../../users/users.ts';
import { databaseAdapter } from './adapter.ts';
import { algorithm } from './keys.ts';
import { problemPage, signOutPage } from './pages.ts';
import { allowRepeatedRefresh } from './sign-ins.ts';
import { adminClientId, audienceOf, builtInClient, issuerOf, providerPath } from './tokens.ts';

const minute = 60;
const fortnight = 14 * 24 * 60 * minute;

const ttl = {
  AccessToken: 15 * minute,
  IdToken: 15 * minute,
  AuthorizationCode: minute,
  Interaction: 60 * minute,
  Session: fortnight,
  Grant: fortnight,
  RefreshToken: fortnight,
};

/** The client is our own app, so there is nothing to consent to. */
const grantEverything: Configuration['loadExistingGrant'] = async ({ oidc }) => {
  const { provider, session, client } = oidc;
  if (!session || !client) return undefined;
  const grantId = session.grantIdFor(client.clientId);
  const existing = grantId && (await provider.Grant.find(grantId));
  if (existing) return existing;
  const grant = new provider.Grant({ accountId: session.accountId, clientId: client.clientId });
  grant.addOIDCScope(builtInClient.scope);
  await grant.save();
  return grant;
};

/** An ID token shows that the app itself asks, so only other requests need confirming. */
async function signOutWithoutAsking(ctx: KoaContextWithOIDC, home: string): Promise<void> {
  if (ctx.oidc?.route !== 'end_session' || ctx.status !== 200) return;
  const { session, entities } = ctx.oidc;
  if (session?.accountId && session.accountId !== entities.IdTokenHint?.payload.sub) return;
  await session?.destroy();
  ctx.status = 303;
  ctx.redirect(home);
}

/** The provider of one brand at one origin. `visitOf` gives each request its language. */
export function createProvider(
  { db, signIn }: Services,
  first: Visit,
  visitOf: (request: object) => Visit | undefined,
): Provider {
  const { brand, origin } = first;
  const { privateKey, secret } = signIn(brand).keys;
  const audience = audienceOf(brand.id);
  const show = (ctx: KoaContextWithOIDC, page: (visit: Visit) => string): void => {
    ctx.type = 'html';
    ctx.body = page(visitOf(ctx.req) ?? first);
  };
  const client = (id: string, callbackPath: string): ClientMetadata => ({
    client_id: id,
    token_endpoint_auth_method: 'none',
    id_token_signed_response_alg: algorithm,
    grant_types: ['authorization_code', 'refresh_token'],
    redirect_uris: [origin + callbackPath],
    post_logout_redirect_uris: [`${origin}/`],
  });

  const provider = new Provider(issuerOf(first), {
    adapter: (model) => databaseAdapter(db, brand.id, model),
    jwks: { keys: [privateKey] },
    cookies: { keys: [secret], long: { httpOnly: true, sameSite: 'lax' } },
    ttl,
    responseTypes: ['code'],
    pkce: { required: () => true },
    clients: [
      client(builtInClient.clientId, '/callback'),
      ...(brand.settings.features.adminMode ? [client(adminClientId, '/admin/callback')] : []),
    ],
    clientBasedCORS: (_ctx, from) => from === origin,
    claims: {
      openid: ['sub', 'roles', builtInClient.connectionClaim],
      email: ['email', 'email_verified'],
    },
    conformIdTokenClaims: false,
    async findAccount(ctx, sub) {
      // The one hook that runs after a refresh token is found and before its reuse is judged.
      const { RefreshToken: used } = ctx.oidc.entities;
      if (used) await allowRepeatedRefresh(db, brand.id, used, ctx.get('idempotency-key'));
      const user = await findUser(db, brand.id, sub);
      const isStaff = ctx.oidc.client?.clientId === adminClientId;
      const roles = rolesFor((isStaff && user?.permissions) || []);
      const claims = { sub, email: user?.email, email_verified: true, connection: 'email', roles };
      return user && { accountId: sub, claims: () => claims };
    },
    async extraTokenClaims(_ctx, token) {
      if (!('accountId' in token)) return { permissions: [] };
      const user = await findUser(db, brand.id, token.accountId);
      return { permissions: user?.permissions ?? [], sid: token.sessionUid, grant: token.grantId };
    },
    loadExistingGrant: grantEverything,
    // A refresh token lives and dies with the session, so signing out ends both.
    issueRefreshToken: () => true,
    expiresWithSession: () => true,
    rotateRefreshToken: true,
    routes: { authorization: '/authorize' },
    interactions: { url: (_ctx, { uid }) => `${providerPath}/sign-in/${uid}` },
    renderError: (ctx) => show(ctx, problemPage),
    features: {
      devInteractions: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      userinfo: { enabled: false },
      revocation: { enabled: true },
      resourceIndicators: {
        defaultResource: () => audience,
        useGrantedResource: () => true,
        getResourceServerInfo(_ctx, resource) {
          if (resource !== audience) throw new errors.InvalidTarget();
          return {
            scope: '',
            audience,
            accessTokenFormat: 'jwt',
            jwt: { sign: { alg: algorithm } },
          };
        },
      },
      rpInitiatedLogout: {
        logoutSource: (ctx, form) => show(ctx, (visit) => signOutPage(visit, { form })),
        postLogoutSuccessSource: (ctx) => ctx.redirect('/'),
      },
    },
  });
  provider.proxy = true;
  provider.use(async (ctx: KoaContextWithOIDC, next) => {
    await next();
    await signOutWithoutAsking(ctx, `${origin}/`);
  });
  return provider;
}
