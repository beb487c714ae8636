import assert from 'node:assert/strict';
import { bookOf } from './book.js';
import { once } from './resources.js';
import { median, millisecondsOf } from './sampling.js';
import { startServer, withClient } from './servers.js';

// The run ends with each notice and collection queued. Sending them would time the simulators.
const holdJobs = `
  create function hold_job() returns trigger language plpgsql
    as 'begin new.start_after = now() + interval ''1 day''; return new; end';
  create trigger hold_job before insert on pgboss.job for each row execute function hold_job()`;

/** A fresh server takes a book of `size` policies over midnight on their billing day. */
async function billingRun(size) {
  const { database, billedAt } = await bookOf(size);
  const query = (text) => withClient(database, (client) => client.query(text));
  await query(holdJobs);
  const server = await startServer(database);
  const time = await millisecondsOf(() =>
    server.send('POST', '/sandbox/clock', { body: { now: billedAt } }),
  );
  const megabytes = await server.peakMegabytes();
  await server.stop();
  const { rows } = await query('select count(*) from statements where number = 2');
  assert.equal(Number(rows[0].count), size, 'Every policy must be billed');
  return { seconds: time / 1000, megabytes };
}

/** The long run is made once, between two short ones. */
const runs = once(async () => [
  await billingRun(2000),
  await billingRun(20_000),
  await billingRun(2000),
]);

async function compare(figure) {
  const [before, large, after] = await runs();
  return { ours: large[figure], baseline: median([before[figure], after[figure]]) };
}

export const billingGrowth = () => compare('seconds');
export const billingMemory = () => compare('megabytes');
