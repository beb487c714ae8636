// The baseline for billing: `pg` alone writes the very rows that a run wrote, and works nothing out.
import assert from 'node:assert/strict';
import { countsIn } from './book.js';
import { millisecondsOf } from './sampling.js';
import { withClient } from './servers.js';

const asText = { getTypeParser: () => (text) => text };

function insertOf(table, rows) {
  const values = [];
  const parameterFor = (value) => `$${values.push(value)}`;
  const tuples = rows.map((row) => `(${Object.values(row).map(parameterFor).join()})`).join();
  return { text: `insert into ${table} overriding system value values ${tuples}`, values };
}

/** For each account, one statement for each table that its transaction wrote to. */
async function writesIn(client, deadlineIds) {
  const { rows: accounts } = await client.query('select xmin, * from customer_accounts');
  const writes = new Map(
    accounts.map(({ xmin, account_id: id, review_at: reviewAt }) => [
      xmin,
      [
        { text: 'delete from deadlines where id = $1', values: [deadlineIds.get(id)] },
        {
          text: 'update customer_accounts set review_at = $2 where account_id = $1',
          values: [id, reviewAt],
        },
      ],
    ]),
  );
  assert.equal(writes.size, accounts.length, 'Each account must have had its own transaction');
  for (const table of [...Object.keys(await countsIn(client)), 'pgboss.job']) {
    if (table === 'customer_accounts') continue;
    const { rows } = await client.query({ text: `select xmin, * from ${table}`, types: asText });
    const written = new Map();
    for (const { xmin, ...row } of rows.filter((one) => writes.has(one.xmin)))
      written.set(xmin, [...(written.get(xmin) ?? []), row]);
    for (const [xmin, own] of written) writes.get(xmin).push(insertOf(table, own));
  }
  return [...writes.values()];
}

async function countsWithJobs(client) {
  // The minute's tick may be caught waiting when a server stops.
  const { rows } = await client.query(`select count(*) from pgboss.job where state = 'created'
    and not starts_with(name, '__pgboss__') and name not in (select name from pgboss.schedule)`);
  return { ...(await countsIn(client)), jobs: rows[0].count };
}

/** Learns what a run did to a book, and gives a function that times doing the same to a copy of it. */
export async function bareBilling(unbilled, billed) {
  const { rows } = await withClient(unbilled, (client) =>
    client.query("select subject_id, id from deadlines where kind = 'account-review'"),
  );
  const deadlineIds = new Map(rows.map(({ subject_id: accountId, id }) => [accountId, id]));
  const writes = await withClient(billed, (client) => writesIn(client, deadlineIds));
  const counts = await withClient(billed, countsWithJobs);
  return async (copy, { isPrepared = false, connections = 1 } = {}) => {
    const waiting = writes.values();
    const write = (client) =>
      millisecondsOf(async () => {
        for (const statements of waiting) {
          await client.query('begin');
          for (const [at, statement] of statements.entries())
            await client.query({ ...statement, name: isPrepared ? `write ${at}` : undefined });
          await client.query('commit');
        }
      });
    const times = await Promise.all(
      Array.from({ length: connections }, () => withClient(copy, write)),
    );
    assert.deepEqual(
      await withClient(copy, countsWithJobs),
      counts,
      'Both must write the same rows',
    );
    return Math.max(...times) / 1000;
  };
}
