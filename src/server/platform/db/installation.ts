import { eq } from 'drizzle-orm';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';
import { seal, unseal } from './seal.ts';
import { installation } from './tables.ts';

/** The stored value of this name. The first process to offer one settles it for all. */
export async function storeOnce(db: Database, name: string, offered: string): Promise<string> {
  await db.insert(installation).values({ name, value: offered }).onConflictDoNothing();
  const [row] = await db.select().from(installation).where(eq(installation.name, name));
  return row?.value ?? offered;
}

export interface Secrets {
  current: string;
  /** Set while changing over. What it opens is sealed again with the current one. */
  previous?: string;
}

/** As `storeOnce`, but a copy of the database does not give the value away. */
export async function storeSealedOnce(
  db: Database,
  { current, previous }: Secrets,
  name: string,
  offered: string,
): Promise<string> {
  const stored = await storeOnce(db, name, await seal(offered, name, current));
  const value = await unseal(stored, name, current);
  if (value !== undefined) return value;

  const earlier = previous && (await unseal(stored, name, previous));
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
