import { eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import { installation } from './tables.ts';

/** The stored value of this name. The first process to offer one settles it for all. */
export async function storeOnce(db: Database, name: string, offered: string): Promise<string> {
  await db.insert(installation).values({ name, value: offered }).onConflictDoNothing();
  const [row] = await db.select().from(installation).where(eq(installation.name, name));
  return row?.value ?? offered;
}
