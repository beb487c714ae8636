import { randomBytes } from 'node:crypto';
import { calculateJwkThumbprint, exportJWK, generateKeyPair, type JWK } from 'jose';
import type { Database } from '#server/platform/db/database.ts';
import { settleSealedValue, type Secrets } from '#server/platform/db/sealed-value.ts';

export const algorithm = 'ES256';

/** Each brand has its own, so that one brand's token means nothing to another. */
export interface BrandKeys {
  privateKey: JWK;
  publicKey: JWK;
  /** Signs the provider's cookies and keys the hashes of sign-in codes. */
  secret: string;
}

async function newKey(): Promise<JWK> {
  const { privateKey } = await generateKeyPair(algorithm, { extractable: true });
  const key = await exportJWK(privateKey);
  return { ...key, kid: await calculateJwkThumbprint(key), alg: algorithm, use: 'sig' };
}

export async function settleKeys(
  db: Database,
  secrets: Secrets,
  brandId: string,
): Promise<BrandKeys> {
  const settle = (name: string, offered: string): Promise<string> =>
    settleSealedValue(db, secrets, `${name} ${brandId}`, offered);
  const privateKey: JWK = JSON.parse(await settle('signing key', JSON.stringify(await newKey())));
  const { d: _private, ...publicKey } = privateKey;
  const secret = await settle('secret', randomBytes(32).toString('base64url'));
  return { privateKey, publicKey, secret };
}
