import { hkdfSync } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { compactDecrypt, CompactEncrypt } from 'jose';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';
import { settleValue } from './installation.ts';
import { installation } from './tables.ts';

export interface Secrets {
  current: string;
  /** Set while changing over. What it opens is sealed again with the current one. */
  previous?: string;
}

/** Each name has a key of its own, so one row cannot stand in for another. */
const keyOf = (secret: string, name: string): Uint8Array =>
  new Uint8Array(hkdfSync('sha256', secret, 'coverform', name, 32));

function seal(value: string, name: string, secret: string): Promise<string> {
  return new CompactEncrypt(Buffer.from(value))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(keyOf(secret, name));
}

function open(sealed: string, name: string, secret: string): Promise<string | undefined> {
  return compactDecrypt(sealed, keyOf(secret, name)).then(
    ({ plaintext }) => Buffer.from(plaintext).toString(),
    () => undefined,
  );
}

/** As `settleValue`, but a copy of the database does not give the value away. */
export async function settleSealedValue(
  db: Database,
  { current, previous }: Secrets,
  name: string,
  offered: string,
): Promise<string> {
  const stored = await settleValue(db, name, await seal(offered, name, current));
  const value = await open(stored, name, current);
  if (value !== undefined) return value;

  const earlier = previous && (await open(stored, name, previous));
  if (!earlier) {
    throw new StartupError(
      `COVERFORM_SECRET does not open the stored "${name}". Use the secret that this database ` +
        'was last served with, or give that one as COVERFORM_PREVIOUS_SECRET to change over.',
    );
  }
  await db
    .update(installation)
    .set({ value: await seal(earlier, name, current) })
    .where(eq(installation.name, name));
  return earlier;
}
