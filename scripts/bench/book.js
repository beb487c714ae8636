// Databases of any number of policies. One is bought through the API, and the rest are copies of its rows.
import { once } from './resources.js';
import { newDatabase, startServer, withClient } from './servers.js';

const customer = 'customer-0000000';
const hourMs = 3_600_000;

/** All that a purchase leaves, parents first, each with the columns that no two copies may share. */
const tables = {
  users: ['id'],
  proposals: ['proposal_code', 'external_reference'],
  payment_methods: ['id'],
  customer_accounts: ['account_id', 'account_code'],
  policies: ['policy_id', 'policy_number'],
  policy_versions: [],
  disclosure_records: [],
  policy_documents: [],
  statements: ['statement_id'],
  payments: ['id', 'provider_id'],
  ledger_transactions: [],
  ledger_postings: [],
  deadlines: [],
};

const serials = [
  'ledger_transactions.transaction_id',
  'ledger_postings.transaction_id',
  'deadlines.id',
];

/** One monthly policy, with the clock stopped short of its second statement. */
const firstPolicy = once(async () => {
  const database = await newDatabase();
  const server = await startServer(database);
  const body = { email: `${customer}@example.com`, example: 'standard' };
  const { policyId } = await server.call('POST', '/sandbox/policies', { body });
  const { rows } = await withClient(database, (client) =>
    client.query('select review_at from customer_accounts'),
  );
  const billedAt = rows[0].review_at;
  await server.send('POST', '/sandbox/clock', { body: { now: new Date(billedAt - 6 * hourMs) } });
  await server.stop();
  return { database, policyId, billedAt };
});

/** A copy's ids keep their form, and end in its number. */
const endingOf = (copy) => (0xf000000 + copy).toString(16);
const endingSql = `to_hex(${0xf000000} + copy)`;
const stemOf = (id) => id.slice(0, -7);

async function copyRows(client, table, ids, copies) {
  const { rows } = await client.query(`select row_to_json(t) as row from ${table} t`);
  const { rows: columns } = await client.query(
    `select attname as name, format_type(atttypid, null) as type from pg_attribute
     where attrelid = $1::regclass and attnum > 0 order by attnum`,
    [table],
  );
  const values = columns.map(({ name, type }) => {
    if (serials.includes(`${table}.${name}`)) return `${name} + copy * 100`;
    const text = JSON.stringify(rows.map(({ row }) => row[name]));
    const held = ids.filter((id) => text.includes(id));
    const renamed = held.reduce(
      (sql, id) => `replace(${sql}, '${id}', '${stemOf(id)}' || ${endingSql})`,
      `"${name}"::text`,
    );
    return held.length > 0 ? `${renamed}::${type}` : `"${name}"`;
  });
  await client.query(`insert into ${table} overriding system value
    select ${values.join(', ')} from generate_series(1, ${copies}) copy, ${table}`);
}

export async function bookOf(size) {
  const { database: original, policyId, billedAt } = await firstPolicy();
  const database = await newDatabase(original);
  await withClient(database, async (client) => {
    const ids = [customer];
    for (const [table, columns] of Object.entries(tables)) {
      const { rows } = await client.query(`select * from ${table}`);
      ids.push(...rows.flatMap((row) => columns.flatMap((column) => row[column] ?? [])));
    }
    for (const table of Object.keys(tables)) await copyRows(client, table, ids, size - 1);
    for (const serial of serials) {
      await client.query('select setval(pg_get_serial_sequence($1, $2), $3)', [
        ...serial.split('.'),
        size * 100,
      ]);
    }
    await client.query('vacuum analyze');
  });
  const holder = (copy) => ({
    email: `${stemOf(customer)}${endingOf(copy)}@example.com`,
    policyId: stemOf(policyId) + endingOf(copy),
  });
  return { database, billedAt, holder };
}
