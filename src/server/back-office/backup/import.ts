import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { isList, isRecord } from '#foundation/data.ts';
import { migrations, type Database, type Jobs } from '#server/platform/index.ts';
import { listTables, prepareTransfer, textRows } from './catalogue.ts';
import { BadExport, cutShort, fileFormat, notAnExport, readLines } from './file.ts';
import { applyMigrations, dropEverything, withoutForeignKeys } from './rebuild.ts';
import { tableLoader, type TableLoader } from './table-loader.ts';

export interface Target {
  db: Database;
  jobs: Jobs;
  /** Makes the tables that no migration does. */
  prepare: (tx: Database) => Promise<void>;
}

const modeQuery = sql`select value from installation where name = 'mode'`;
const customersQuery = sql`(select id from users limit 1) union all (select proposal_code from proposals limit 1)`;

/** How many migrations the exported database had been through. */
function readHeader(header: unknown, known: number): number {
  if (!isRecord(header) || header.format !== fileFormat.format) throw new BadExport(notAnExport);
  const { version, migrations: applied } = header;
  if (typeof version !== 'number' || typeof applied !== 'number') throw new BadExport(notAnExport);
  if (version <= fileFormat.version && applied <= known) return applied;
  throw new BadExport('a later release of Coverform wrote it, so upgrade this one first');
}

async function addJob(tx: Database, jobs: Jobs, line: Record<string, unknown>): Promise<void> {
  const job = { name: String(line.job) };
  if (!jobs.has(job.name) || !isRecord(line.data))
    throw new BadExport(`it has an unknown job, ${job.name}`);
  const wait = Date.parse(String(line.startAfter)) - Date.now();
  await jobs.add(tx, job, line.data, wait > 0 ? Math.ceil(wait / 1000) : undefined);
}

async function load(tx: Database, jobs: Jobs, lines: AsyncIterable<unknown>): Promise<number> {
  const tables = await listTables(tx);
  let loader: TableLoader | undefined;
  let rows = 0;
  let promised: unknown;
  for await (const line of lines) {
    if (isList(line) && loader) {
      rows += 1;
      await loader.add(line);
      continue;
    }
    await loader?.flush();
    if (!isRecord(line) || promised !== undefined)
      throw new BadExport('it has a line out of place');
    if (line.end) promised = line.rows;
    else if (line.job) await addJob(tx, jobs, line);
    else if (line.sequence)
      await tx.execute(sql`select setval(${line.sequence}::text, ${line.value}::text::bigint)`);
    else {
      const table = tables.find(({ name }) => name === line.table);
      if (!table) throw new BadExport(`it has an unknown table, ${String(line.table)}`);
      loader = tableLoader(tx, table, line.columns);
    }
  }
  if (promised === undefined) throw new BadExport(cutShort);
  if (promised !== rows)
    throw new BadExport(`it has ${rows} rows and should have ${JSON.stringify(promised)}`);
  return rows;
}

/** Reads a file through, so that one cut short or foreign is refused before any database is opened. */
export async function checkExport(path: string): Promise<void> {
  let last: unknown;
  for await (const line of readLines(path)) {
    if (last === undefined) readHeader(line, readMigrationFiles(migrations).length);
    last = line;
  }
  if (!isRecord(last) || !last.end) throw new BadExport(last ? cutShort : notAnExport);
}

/** One transaction, so the database takes all of the file or stays as it was. Gives the row count. */
export function importDatabase({ db, jobs, prepare }: Target, path: string): Promise<number> {
  const known = readMigrationFiles(migrations);
  return db.transaction(async (tx) => {
    await prepareTransfer(tx);
    await tx.execute(sql`lock table users, proposals`);
    if ((await textRows(tx, customersQuery)).length > 0) {
      throw new BadExport('this database already holds customers or quotes. Import into a new one');
    }
    const [modeBefore] = (await textRows(tx, modeQuery)).flat();

    const lines = readLines(path);
    const applied = readHeader((await lines.next()).value, known.length);
    const tablesBefore = await listTables(tx);
    await dropEverything(tx);
    await applyMigrations(tx, known.slice(0, applied));
    await prepare(tx);
    const rows = await withoutForeignKeys(tx, () => load(tx, jobs, lines));
    await applyMigrations(tx, known.slice(applied));
    const remade = new Set((await listTables(tx)).map(({ name }) => name));
    const foreign = tablesBefore.find(({ name }) => !remade.has(name));
    if (foreign)
      throw new BadExport(`this database holds ${foreign.name}, which is not Coverform's`);

    const [mode] = (await textRows(tx, modeQuery)).flat();
    if (modeBefore && mode !== modeBefore) {
      throw new BadExport(`it is from ${mode} mode, and this database is for ${modeBefore} mode`);
    }
    return rows;
  });
}
