import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DrizzleQueryError } from 'drizzle-orm';
import type { BookedTerm } from '#domain/renewal/book.ts';
import { valueAt } from '#foundation/data.ts';
import { prepareRecords } from '#sandbox/records.ts';
import { allJobs } from '#server/app/index.ts';
import {
  BadExport,
  bookInDatabase,
  bookInExport,
  checkExport,
  exportDatabase,
  importDatabase,
  ownerOf,
} from '#server/back-office/index.ts';
import { openJobQueue, StartupError, type Database } from '#server/platform/index.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import { connect } from './serve.ts';

/** A backup needs the database alone, and none of the secrets that serving live does. */
function databaseSettings(): Settings {
  const { DATABASE_URL, COVERFORM_DATA } = process.env;
  return readSettings({ DATABASE_URL, COVERFORM_DATA });
}

const insufficientPrivilege = '42501';

function explainFailedRead(error: unknown): unknown {
  if (!(error instanceof DrizzleQueryError && error.cause)) return error;
  const isDenied = valueAt(error.cause, ['code']) === insufficientPrivilege;
  const advice = isDenied ? ' Grant pg_read_all_data to the role in DATABASE_URL.' : '';
  return new StartupError(`The database could not be read: ${error.cause.message}.${advice}`);
}

/** Opens the database without migrating it. */
async function readDatabase<Result>(
  verb: string,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const settings = databaseSettings();
  if (!settings.databaseUrl && !existsSync(join(settings.dataFolder, 'database'))) {
    throw new StartupError(
      `There is no database in ${settings.dataFolder}. Set COVERFORM_DATA or DATABASE_URL.`,
    );
  }
  const connection = await connect(settings, { asItIs: true });
  try {
    const owner = await ownerOf(connection.db);
    if (owner !== 'coverform') {
      const what = owner === 'nobody' ? 'empty' : "another program's";
      throw new StartupError(`This database is ${what}, so there is nothing to ${verb}.`);
    }
    return await work(connection.db);
  } catch (error) {
    throw explainFailedRead(error);
  } finally {
    await connection.close();
  }
}

export async function runExport(file: string): Promise<void> {
  const rows = await readDatabase('export', (db) =>
    exportDatabase(db, file).catch((error: unknown) => {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      throw new StartupError(`${file} could not be written: ${error.message}`);
    }),
  );
  console.log(`Exported ${rows} rows to ${file}.`);
}

/** The terms that run past an instant, from an export or else from the database. */
export async function readBook(file: string | undefined, now: Date): Promise<BookedTerm[]> {
  if (file === undefined) return readDatabase('replay', (db) => bookInDatabase(db, now));
  return bookInExport(file, now).catch((error: unknown) => {
    throw error instanceof BadExport
      ? new StartupError(`${file} cannot be replayed: ${error.message}.`)
      : error;
  });
}

async function importInto(settings: Settings, file: string): Promise<number> {
  if (settings.databaseUrl) {
    const unchanged = await connect(settings, { asItIs: true });
    const owner = await ownerOf(unchanged.db).finally(() => unchanged.close());
    if (owner === 'another program') throw new BadExport("this database is another program's");
  }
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
    await checkExport(file);
    console.log(`Imported ${await importInto(databaseSettings(), file)} rows from ${file}.`);
  } catch (error) {
    // Drizzle's own message would print a whole batch of customers' rows.
    const cause =
      error instanceof DrizzleQueryError ? error.cause : error instanceof BadExport && error;
    if (!cause) throw error;
    throw new StartupError(`${file} was not imported: ${cause.message}. Nothing was changed.`);
  }
}
