import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { migrations, naming, type Connection, type Opening } from './database.ts';
import { lockFolder } from './folder-lock.ts';

/** Made aside and then moved, so that a first start cut short leaves nothing half made. */
async function createCluster(path: string): Promise<void> {
  const aside = `${path}.new`;
  await rm(aside, { recursive: true, force: true });
  await (await PGlite.create(aside)).close();
  await rename(aside, path);
}

/** PGlite in a folder. Two processes on one folder would lose writes in silence, so it is locked. */
export async function openEmbedded(folder: string, { asItIs }: Opening = {}): Promise<Connection> {
  await mkdir(folder, { recursive: true });
  const unlock = await lockFolder(folder);
  const path = join(folder, 'database');
  if (!existsSync(path)) await createCluster(path);
  const client = await PGlite.create(path);
  const db = drizzle(client, naming);
  if (!asItIs) await migrate(db, migrations);
  return {
    db,
    executeSql: async (text, values) =>
      values ? client.query(text, values) : ((await client.exec(text)).at(-1) ?? { rows: [] }),
    alone: (work) => work(),
    close: () => client.close().finally(unlock),
  };
}
