import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { packagePath } from '#config/package-root.ts';

const blank = packagePath('node_modules/.blank-database');

/** A folder for COVERFORM_DATA. Making a database takes seconds, so an empty one is kept to copy. */
export async function dataFolder() {
  if (!existsSync(blank)) {
    const aside = `${blank}.${process.pid}`;
    await (await PGlite.create(aside)).close();
    try {
      renameSync(aside, blank);
    } catch {
      // Another worker made it first.
      rmSync(aside, { recursive: true });
    }
  }
  const folder = mkdtempSync(join(tmpdir(), 'coverform-data-'));
  cpSync(blank, join(folder, 'database'), { recursive: true });
  return folder;
}
