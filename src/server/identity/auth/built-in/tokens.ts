// Tokens keep real time, whatever the sandbox's clock says.
import { errors, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { rolesFor } from '#domain/roles.ts';
import { isList } from '#foundation/data.ts';
import type { BrandKeys, Database, Visit } from '#server/platform/index.ts';
import type { User } from '../../users/tables.ts';
import { findUser } from '../../users/users.ts';
import { algorithm } from './keys.ts';
import { isSignedIn } from './sign-ins.ts';

/** A user, and what their token lets them do. */
export interface Bearer {
  user: User;
  permissions: string[];
  roles: string[];
  picture?: string;
}

export const providerPath = '/auth';

export const builtInClient = {
  clientId: 'web',
  scope: 'openid email',
  connectionClaim: 'connection',
};

export const adminClientId = 'admin';

export const issuerOf = ({ origin }: Visit): string => origin + providerPath;

export const audienceOf = (brandId: string): string => `urn:coverform:${brandId}:api`;

export function textsIn(claim: unknown): string[] {
  return isList(claim) ? claim.filter((each) => typeof each === 'string') : [];
}

/** The same token that the provider gives at the end of a sign-in: an admin's, for staff. */
export function signAccessToken(
  { privateKey }: BrandKeys,
  visit: Visit,
  user: User,
  lifetime: string,
): Promise<string> {
  const { permissions } = user;
  const client = permissions.length > 0 ? adminClientId : builtInClient.clientId;
  return new SignJWT({ permissions, client_id: client })
    .setProtectedHeader({ alg: algorithm, kid: privateKey.kid, typ: 'at+jwt' })
    .setIssuer(issuerOf(visit))
    .setAudience(audienceOf(visit.brand.id))
    .setSubject(user.id)
    .setIssuedAt()
    .setExpirationTime(lifetime)
    .sign(privateKey);
}

// The key already names the issuer, whose address varies in the sandbox.
async function verify(keys: BrandKeys, brandId: string, token: string): Promise<JWTPayload> {
  try {
    const expected = { algorithms: [algorithm], audience: audienceOf(brandId), typ: 'at+jwt' };
    return (await jwtVerify(token, keys.publicKey, expected)).payload;
  } catch (error) {
    if (error instanceof errors.JOSEError) return {};
    throw error;
  }
}

export async function readAccessToken(
  db: Database,
  keys: BrandKeys,
  brandId: string,
  token: string,
): Promise<Bearer | undefined> {
  const { sub, permissions, client_id: client, sid, grant } = await verify(keys, brandId, token);
  // The sandbox's tokens come from no sign-in.
  const isFromSignIn = typeof sid === 'string' && typeof grant === 'string';
  if (isFromSignIn && !(await isSignedIn(db, brandId, sid, grant))) return undefined;
  const user = sub && (await findUser(db, brandId, sub));
  if (!user) return undefined;
  const claimed = client === adminClientId ? textsIn(permissions) : [];
  // One that has been revoked stops working at once, not when the token expires.
  const held = claimed.filter((name) => user.permissions.includes(name));
  return { user, permissions: held, roles: rolesFor(held) };
}
