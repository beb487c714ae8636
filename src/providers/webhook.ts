/** A webhook as it arrived. The signature covers the exact bytes. */
export interface RawWebhook {
  body: Buffer;
  headers: Readonly<Record<string, string | string[] | undefined>>;
}

export class InvalidSignature extends Error {
  override readonly name = 'InvalidSignature';
}
