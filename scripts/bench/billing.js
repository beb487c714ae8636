import assert from 'node:assert/strict';
import { bareBilling } from './bare-billing.js';
import { bookOf } from './book.js';
import { once } from './resources.js';
import { interleaved, median, millisecondsOf } from './sampling.js';
import { newDatabase, startServer, withClient } from './servers.js';

// The run ends with each notice and collection queued. Sending them would time the simulators.
const holdJobs = `
  create function hold_job() returns trigger language plpgsql
    as 'begin new.start_after = now() + interval ''1 day''; return new; end';
  create trigger hold_job before insert on pgboss.job for each row execute function hold_job()`;

const unbilledBook = once(async (size) => {
  const book = await bookOf(size);
  await withClient(book.database, (client) => client.query(holdJobs));
  return book;
});

/** A fresh server takes a book of `size` policies over midnight on their billing day. */
async function bill(size) {
  const book = await unbilledBook(size);
  const database = await newDatabase(book.database);
  const server = await startServer(database);
  const time = await millisecondsOf(() =>
    server.send('POST', '/sandbox/clock', { body: { now: book.billedAt } }),
  );
  const megabytes = await server.peakMegabytes();
  await server.stop();
  const { rows } = await withClient(database, (client) =>
    client.query('select count(*) from statements where number = 2'),
  );
  assert.equal(Number(rows[0].count), size, 'Every policy must be billed');
  return { seconds: time / 1000, megabytes, database };
}

async function kilobytesIn(database, schema) {
  const { rows } = await withClient(database, (client) =>
    client.query(
      `select sum(pg_total_relation_size(oid)) from pg_class
       where relnamespace = $1::regnamespace and relkind = 'r'`,
      [schema],
    ),
  );
  return rows[0].sum / 1000;
}

async function reportSizes(size, unbilled, billed) {
  const each = async (database, schema) => (await kilobytesIn(database, schema)) / size;
  const [policy, withBill] = [await each(unbilled, 'public'), await each(billed, 'public')];
  const jobs = (await each(billed, 'pgboss')) - (await each(unbilled, 'pgboss'));
  const sizes = [policy, withBill - policy, jobs].map((one) => `${one.toFixed(1)} kB`);
  console.error('With indexes, a policy takes %s, its bill %s and the two jobs %s.', ...sizes);
}

export async function billingRun() {
  const size = 2000;
  const { database: unbilled } = await unbilledBook(size);
  const { database: billed } = await bill(size);
  await reportSizes(size, unbilled, billed);
  const write = await bareBilling(unbilled, billed);
  const { ours, baseline, prepared, sideBySide } = await interleaved(3, {
    ours: async () => (await bill(size)).seconds,
    baseline: async () => write(await newDatabase(unbilled)),
    prepared: async () => write(await newDatabase(unbilled), { isPrepared: true }),
    sideBySide: async () => write(await newDatabase(unbilled), { connections: 4 }),
  });
  return { ours, baseline, peers: { 'pg, prepared': prepared, 'pg, four at once': sideBySide } };
}

/** The long run is made once, between two short ones. */
const runs = once(async () => [await bill(2000), await bill(20_000), await bill(2000)]);

async function compare(figure) {
  const [before, large, after] = await runs();
  return { ours: large[figure], baseline: median([before[figure], after[figure]]) };
}

export const billingGrowth = () => compare('seconds');
export const billingMemory = () => compare('megabytes');
