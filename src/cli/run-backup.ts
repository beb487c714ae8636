import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DrizzleQueryError } from 'drizzle-orm';
import { prepareRecords } from '#sandbox/records.ts';
import { exportDatabase } from '#server/backup/export.ts';
import { BadExport } from '#server/backup/file.ts';
import { importDatabase, vetExport } from '#server/backup/import.ts';
import { openJobQueue } from '#server/jobs/queue.ts';
import { allJobs } from '#server/jobs/registry.ts';
import { StartupError } from '#server/startup-error.ts';
import { connect } from './serve.ts';
import { readSettings, type Settings } from './settings.ts';

/** A backup needs the database alone, and none of the secrets that serving live does. */
function databaseSettings(): Settings {
  const { DATABASE_URL, COVERFORM_DATA } = process.env;
  return readSettings({ DATABASE_URL, COVERFORM_DATA });
}

export async function runExport(file: string): Promise<void> {
  const settings = databaseSettings();
  if (!settings.databaseUrl && !existsSync(join(settings.dataFolder, 'database'))) {
    throw new StartupError(
      `There is no database in ${settings.dataFolder}. Set COVERFORM_DATA or DATABASE_URL.`,
    );
  }
  const connection = await connect(settings);
  try {
    console.log(`Exported ${await exportDatabase(connection.db, file)} rows to ${file}.`);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new StartupError(`${file} could not be written: ${error.message}`);
  } finally {
    await connection.close();
  }
}

async function importInto(settings: Settings, file: string): Promise<number> {
  const connection = await connect(settings);
  const jobs = await openJobQueue(connection, allJobs);
  try {
    return await importDatabase({ db: connection.db, jobs, prepare: prepareRecords }, file);
  } finally {
    await jobs.stop();
    await connection.close();
  }
}

export async function runImport(file: string): Promise<void> {
  try {
    await vetExport(file);
    console.log(`Imported ${await importInto(databaseSettings(), file)} rows from ${file}.`);
  } catch (error) {
    // Drizzle's own message would print a whole batch of customers' rows.
    const cause =
      error instanceof DrizzleQueryError ? error.cause : error instanceof BadExport && error;
    if (!cause) throw error;
    throw new StartupError(`${file} was not imported: ${cause.message}. Nothing was changed.`);
  }
}
