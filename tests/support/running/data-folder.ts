import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { packagePath } from '#config/package-root.ts';
import { migrations } from '#server/platform/db/database.ts';
import { openEmbedded } from '#server/platform/db/embedded.ts';
import { openJobQueue } from '#server/platform/jobs/queue.ts';

const edition = createHash('sha256')
  .update(JSON.stringify(readMigrationFiles(migrations)))
  .update(readFileSync(packagePath('package-lock.json')))
  .digest('hex');
const blank = packagePath(`node_modules/.blank-databases/${edition.slice(0, 12)}`);

async function makeBlank() {
  const aside = `${blank}.${process.pid}`;
  const connection = await openEmbedded(aside);
  await (await openJobQueue(connection, [])).stop();
  await connection.close();
  try {
    renameSync(aside, blank);
  } catch {
    // Another worker made it first.
    rmSync(aside, { recursive: true });
  }
}

/** A folder for COVERFORM_DATA. Making a database takes seconds, so an empty one is kept to copy. */
export async function dataFolder() {
  if (!existsSync(blank)) await makeBlank();
  const folder = mkdtempSync(join(tmpdir(), 'coverform-data-'));
  cpSync(blank, folder, { recursive: true });
  return folder;
}
