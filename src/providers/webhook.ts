import { createHmac, timingSafeEqual } from 'node:crypto';

/** A webhook as it arrived. The signature covers the exact bytes. */
export interface RawWebhook {
  body: Buffer;
  headers: Readonly<Record<string, string | string[] | undefined>>;
}

export class InvalidSignature extends Error {
  override readonly name = 'InvalidSignature';
}

/** Throws InvalidSignature unless the Webhook-Signature header is the body's HMAC-SHA256, in hex. */
export function requireSignature({ body, headers }: RawWebhook, secret: string): void {
  const given = Buffer.from(String(headers['webhook-signature']));
  const expected = Buffer.from(createHmac('sha256', secret).update(body).digest('hex'));
  // Anyone could sign with an empty secret.
  if (secret !== '' && given.length === expected.length && timingSafeEqual(given, expected)) return;
  throw new InvalidSignature('The Webhook-Signature header is missing or wrong.');
}
