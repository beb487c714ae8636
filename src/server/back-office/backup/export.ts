import { sql } from 'drizzle-orm';
import type { Database } from '#server/platform/index.ts';
import { listTables, ourSchemas, prepareTransfer, textRows, type Table } from './catalogue.ts';
import { fileFormat, writeLines } from './file.ts';

const applied = sql`select count(*)::text from drizzle.__drizzle_migrations`;

const sequences = sql`select json_build_object('sequence', format('%s.%I', relnamespace::regnamespace, relname),
    'value', pg_sequence_last_value(oid)::text)::text
  from pg_class
  where case when relkind = 'S' and relnamespace in ${ourSchemas} then pg_sequence_last_value(oid) is not null end`;

async function* fetched(tx: Database, query: string, atOnce: number): AsyncGenerator<string> {
  await tx.execute(sql.raw(`declare exported no scroll cursor for ${query}`));
  for (;;) {
    const rows = await textRows(tx, sql.raw(`fetch ${atOnce} from exported`));
    if (rows.length === 0) break;
    yield* rows.flat();
  }
  await tx.execute(sql`close exported`);
}

/** Values travel as the text that PostgreSQL prints, which keeps every digit and the order of keys. */
function rowsOf(tx: Database, { name, columns }: Table): AsyncGenerator<string> {
  const values = [...columns.keys()].map((column) => `${column}::text`).join(', ');
  const holdsFiles = [...columns.values()].includes('bytea');
  return fetched(tx, `select to_json(array[${values}])::text from ${name}`, holdsFiles ? 1 : 500);
}

/** A line that names the table and its columns, and then one for each row. */
export async function* tableLines(tx: Database, table: Table): AsyncGenerator<string> {
  yield JSON.stringify({ table: table.name, columns: [...table.columns.keys()] });
  yield* rowsOf(tx, table);
}

export const snapshot = { isolationLevel: 'repeatable read', accessMode: 'read only' } as const;

/** Mail still to send and money still to move. The queue's own timers are made again at start. */
const unfinishedJobs = `select jsonb_build_object('job', name, 'data', data, 'startAfter', start_after)::text
  from pgboss.job join pgboss.queue using (name) where state < 'completed' and name not like '\\_\\_pgboss%'
  and name not in (select name from pgboss.schedule)`;

/** Writes everything as it stood at one moment, while servers go on working. Gives the row count. */
export function exportDatabase(db: Database, path: string): Promise<number> {
  return db.transaction(async (tx) => {
    let rows = 0;
    async function* lines(): AsyncGenerator<string> {
      const migrations = Number(await textRows(tx, applied));
      yield JSON.stringify({ ...fileFormat, migrations });
      for (const table of await listTables(tx)) {
        for await (const line of tableLines(tx, table)) {
          if (line.startsWith('[')) rows += 1;
          yield line;
        }
      }
      yield* (await textRows(tx, sequences)).flat();
      const queue = await textRows(
        tx,
        sql`select nspname from pg_namespace where nspname = 'pgboss'`,
      );
      if (queue.length > 0) yield* fetched(tx, unfinishedJobs, 500);
      yield JSON.stringify({ end: true, rows });
    }
    await prepareTransfer(tx);
    await writeLines(path, lines());
    return rows;
  }, snapshot);
}
