import { randomBytes } from 'node:crypto';
import { calculateJwkThumbprint, exportJWK, generateKeyPair, type JWK } from 'jose';
import {
  storeSealedOnce,
  type BrandKeys,
  type Database,
  type Secrets,
} from '#server/platform/index.ts';

export const algorithm = 'ES256';

async function newKey(): Promise<JWK> {
  const { privateKey } = await generateKeyPair(algorithm, { extractable: true });
  const key = await exportJWK(privateKey);
  return { ...key, kid: await calculateJwkThumbprint(key), alg: algorithm, use: 'sig' };
}

export async function ensureKeys(
  db: Database,
  secrets: Secrets,
  brandId: string,
): Promise<BrandKeys> {
  const settle = (name: string, offered: string): Promise<string> =>
    storeSealedOnce(db, secrets, `${name} ${brandId}`, offered);
  const privateKey: JWK = JSON.parse(await settle('signing key', JSON.stringify(await newKey())));
  const { d: _private, ...publicKey } = privateKey;
  const secret = await settle('secret', randomBytes(32).toString('base64url'));
  return { privateKey, publicKey, secret };
}
