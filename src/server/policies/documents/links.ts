// A new tab cannot send a bearer token, so a short-lived link stands in for it. It keeps real time.
import { createHmac } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { BrandKeys } from '#server/platform/index.ts';

export const linkMinutes = 5;

const algorithm = 'HS256';

export interface DocumentKey {
  policyId: string;
  version: number;
  edition?: number;
  docId: string;
}

/** Derived, so that nothing else signed with the brand's secret can pass for a link. */
function keyOf({ secret }: BrandKeys): Uint8Array {
  return createHmac('sha256', secret).update('document links').digest();
}

export function signLink(keys: BrandKeys, document: DocumentKey): Promise<string> {
  return new SignJWT({ document })
    .setProtectedHeader({ alg: algorithm })
    .setExpirationTime(`${linkMinutes} minutes`)
    .sign(keyOf(keys));
}

export async function readLink(
  keys: BrandKeys,
  link: string,
): Promise<DocumentKey | 'expired' | 'invalid'> {
  try {
    const options = { algorithms: [algorithm] };
    const { payload } = await jwtVerify<{ document: DocumentKey }>(link, keyOf(keys), options);
    return payload.document;
  } catch (error) {
    return error instanceof errors.JWTExpired ? 'expired' : 'invalid';
  }
}
