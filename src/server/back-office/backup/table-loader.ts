import { sql } from 'drizzle-orm';
import { isList } from '#foundation/data.ts';
import type { Database } from '#server/platform/index.ts';
import type { Table } from './catalogue.ts';
import { BadExport } from './file.ts';

export interface TableLoader {
  add(row: unknown[]): Promise<void>;
  flush(): Promise<void>;
}

const batchCharacters = 1_000_000;

/** Only names that the database itself listed reach the SQL. */
export function tableLoader(tx: Database, table: Table, columns: unknown): TableLoader {
  const names = isList(columns) ? columns.map(String) : [];
  const values = names.map((name, at) => {
    const type = table.columns.get(name);
    if (!type) throw new BadExport(`${table.name} has no column ${name}`);
    return `(value->>${at})::${type}`;
  });
  const insert = sql.raw(`insert into ${table.name} (${names.join(', ')}) overriding system value
    select ${values.join(', ')} from json_array_elements`);
  let batch = '';

  async function flush(): Promise<void> {
    if (batch) await tx.execute(sql`${insert}(${`[${batch.slice(1)}]`}::text::json)`);
    batch = '';
  }
  return {
    flush,
    async add(row) {
      batch += `,${JSON.stringify(row)}`;
      if (batch.length > batchCharacters) await flush();
    },
  };
}
