// A new tab or a download cannot send a bearer token, so a short-lived link stands in for it. It
// keeps real time.
import { createHmac } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { BrandKeys } from '../sign-in.ts';

export const linkMinutes = 5;

const algorithm = 'HS256';

/** Derived, so that nothing else signed with the brand's secret can pass for this kind of link. */
function keyOf({ secret }: BrandKeys, purpose: string): Uint8Array {
  return createHmac('sha256', secret).update(purpose).digest();
}

export function signLink(keys: BrandKeys, purpose: string, document: object): Promise<string> {
  return new SignJWT({ document })
    .setProtectedHeader({ alg: algorithm })
    .setExpirationTime(`${linkMinutes} minutes`)
    .sign(keyOf(keys, purpose));
}

export async function readLink<Document extends object>(
  keys: BrandKeys,
  purpose: string,
  link: string,
): Promise<Document | 'expired' | 'invalid'> {
  try {
    const options = { algorithms: [algorithm] };
    const { payload } = await jwtVerify<{ document: Document }>(
      link,
      keyOf(keys, purpose),
      options,
    );
    return payload.document;
  } catch (error) {
    return error instanceof errors.JWTExpired ? 'expired' : 'invalid';
  }
}
