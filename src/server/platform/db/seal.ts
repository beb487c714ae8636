import { hkdfSync } from 'node:crypto';
import { compactDecrypt, CompactEncrypt } from 'jose';

/** Each name has a key of its own, so one row cannot stand in for another. */
const keyOf = (secret: string, name: string): Uint8Array =>
  new Uint8Array(hkdfSync('sha256', secret, 'coverform', name, 32));

export function seal(value: string, name: string, secret: string): Promise<string> {
  return new CompactEncrypt(Buffer.from(value))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(keyOf(secret, name));
}

/** Undefined when it was sealed with another secret. */
export function unseal(sealed: string, name: string, secret: string): Promise<string | undefined> {
  return compactDecrypt(sealed, keyOf(secret, name)).then(
    ({ plaintext }) => Buffer.from(plaintext).toString(),
    () => undefined,
  );
}
