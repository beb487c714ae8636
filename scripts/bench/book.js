// Databases of any number of policies. One is bought through the API, and the rest are copies of its rows.
import { once } from './resources.js';
import { newDatabase, startServer, withClient } from './servers.js';

const customer = 'customer-0000000';
const hourMs = 3_600_000;

/** Rate limits' counts soon expire, and a copy's documents have the original's text. */
const notCopied = ['allowance_uses', 'document_bodies'];

/** Longer values are answers and prices. They hold no key, and copy far faster while still compressed. */
const longestRenamed = 2000;

/** How many rows each table has. Those with the fewest foreign keys come first. */
export async function countsIn(client) {
  const { rows } = await client.query(`select relname as name from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r'
    order by (select count(*) from pg_constraint where conrelid = pg_class.oid and contype = 'f'), 1`);
  const counts = {};
  for (const { name } of rows)
    counts[name] = (await client.query(`select count(*)::int from ${name}`)).rows[0].count;
  return counts;
}

/** One monthly policy, with the clock stopped short of its second statement. */
const firstPolicy = once(async () => {
  const database = await newDatabase();
  const server = await startServer(database);
  const before = await withClient(database, countsIn);
  const body = { email: `${customer}@example.com`, example: 'standard' };
  const { policyId } = await server.call('POST', '/sandbox/policies', { body });
  const { rows } = await withClient(database, (client) =>
    client.query('select review_at from customer_accounts'),
  );
  const billedAt = rows[0].review_at;
  await server.send('POST', '/sandbox/clock', { body: { now: new Date(billedAt - 6 * hourMs) } });
  await server.stop();
  const after = await withClient(database, countsIn);
  const tables = Object.keys(after).filter(
    (table) => after[table] > before[table] && !notCopied.includes(table),
  );
  return { database, tables, policyId, billedAt };
});

/** A copy's ids keep their form, and end in its number. */
const endingOf = (copy) => (0xf000000 + copy).toString(16);
const endingSql = `to_hex(${0xf000000} + copy)`;
const stemOf = (id) => id.slice(0, -7);

/** Each column, with the values that it holds. */
async function columnsOf(client, table) {
  const { rows } = await client.query(`select row_to_json(t) as row from ${table} t`);
  const { rows: columns } = await client.query(
    `select attname as name, format_type(atttypid, null) as type,
       pg_get_serial_sequence($1::text, attname) as sequence,
       exists (select from pg_index where indrelid = attrelid and indisunique
         and indnatts = 1 and indkey[0] = attnum) as "isUnique"
     from pg_attribute where attrelid = $1::text::regclass and attnum > 0 and not attisdropped
     order by attnum`,
    [table],
  );
  return columns.map((column) => ({
    ...column,
    table,
    held: rows.map(({ row }) => row[column.name]),
  }));
}

function copyOf({ name, type, sequence, held }, ids) {
  if (sequence || name === 'transaction_id') return `${name} + copy * 100`;
  const text = JSON.stringify(held);
  const named = ids.filter((id) => text.includes(id));
  if (named.length === 0 || text.length > longestRenamed * held.length) return `"${name}"`;
  const renamed = named.reduce(
    (sql, id) => `replace(${sql}, '${id}', '${stemOf(id)}' || ${endingSql})`,
    `"${name}"::text`,
  );
  return `${renamed}::${type}`;
}

/** Checking a foreign key for a whole table is much quicker than checking it for each row. */
async function checkingKeysAfter(client, work) {
  const { rows: keys } = await client.query(`select conrelid::regclass as "table", conname as name,
    pg_get_constraintdef(oid) as definition from pg_constraint
    where contype = 'f' and connamespace = 'public'::regnamespace`);
  for (const { table, name } of keys)
    await client.query(`alter table ${table} drop constraint "${name}"`);
  await work();
  for (const { table, name, definition } of keys)
    await client.query(`alter table ${table} add constraint "${name}" ${definition}`);
}

export async function bookOf(size) {
  const { database: original, tables, policyId, billedAt } = await firstPolicy();
  const database = await newDatabase(original);
  await withClient(database, async (client) => {
    const columns = [];
    for (const table of tables) columns.push(...(await columnsOf(client, table)));
    const keys = columns.filter(({ isUnique, type }) => isUnique && type === 'text');
    const ids = [...new Set([customer, ...keys.flatMap(({ held }) => held.filter(Boolean))])];
    const copy = (table) => {
      const values = columns.filter((one) => one.table === table).map((one) => copyOf(one, ids));
      return withClient(database, (own) =>
        own.query(`insert into ${table} overriding system value
          select ${values.join(', ')} from generate_series(1, ${size - 1}) copy, ${table}`),
      );
    };
    await checkingKeysAfter(client, () => Promise.all(tables.map(copy)));
    for (const { sequence } of columns.filter((column) => column.sequence))
      await client.query('select setval($1, $2)', [sequence, size * 100]);
    await client.query('vacuum analyze');
  });
  const holder = (copy) => ({
    email: `${stemOf(customer)}${endingOf(copy)}@example.com`,
    policyId: stemOf(policyId) + endingOf(copy),
  });
  return { database, billedAt, holder };
}
