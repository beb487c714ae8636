import { sql } from 'drizzle-orm';
import { listTables, textRows } from '#server/back-office/backup/catalogue.ts';
import type { Database } from '#server/platform/index.ts';

/** Every table, the job queue's too, in which any column or stored file holds this text. */
export async function tablesHolding(db: Database, text: string) {
  const queues = ['pgboss.job', 'pgboss.archive'].map((name) => ({ name, columns: new Map() }));
  const holding: string[] = [];
  for (const { name, columns } of [...(await listTables(db)), ...queues]) {
    const files = [...columns].filter(([, type]) => type === 'bytea');
    const parts = ['held::text', ...files.map(([column]) => `encode(${column}, 'escape')`)];
    const query = sql`select 'found' from ${sql.raw(name)} held
      where strpos(lower(concat(${sql.raw(parts.join(', '))})), lower(${text})) > 0`;
    if ((await textRows(db, query)).length > 0) holding.push(name);
  }
  return holding;
}
