import type { SignInClient } from '#schemas/generated/api.ts';
import {
  found,
  type Brands,
  type BrandSignIn,
  type Database,
  type IssuerSettings,
  type Secrets,
  type SignIn,
  type Visit,
} from '#server/platform/index.ts';
import { ensureKeys } from './built-in/keys.ts';
import { adminClientId, builtInClient, issuerOf } from './built-in/tokens.ts';
import { openIssuer } from './outside/issuer.ts';

export async function openSignIn(
  db: Database,
  secrets: Secrets,
  brands: Brands,
  issuers: ReadonlyMap<string, IssuerSettings>,
): Promise<SignIn> {
  const byBrand = new Map<string, BrandSignIn>();
  for (const { id } of brands.all) {
    const settings = issuers.get(id);
    byBrand.set(id, {
      keys: await ensureKeys(db, secrets, id),
      outside: settings && openIssuer(settings),
    });
  }
  return ({ id }) => found(byBrand.get(id), 'brand');
}

export function describeSignIn(signIn: SignIn, visit: Visit): SignInClient {
  const { outside } = signIn(visit.brand);
  if (!outside) return { issuer: issuerOf(visit), ...builtInClient };
  const { issuer, clientId, scope, audience, claims } = outside;
  return { issuer, clientId, scope, audience, connectionClaim: claims.connection };
}

/** Undefined while admin mode is off. */
export function describeAdminSignIn(signIn: SignIn, visit: Visit): SignInClient | undefined {
  if (!visit.brand.settings.features.adminMode) return undefined;
  const { outside } = signIn(visit.brand);
  const clientId = outside ? (outside.adminClientId ?? outside.clientId) : adminClientId;
  return { ...describeSignIn(signIn, visit), clientId, admin: true };
}
