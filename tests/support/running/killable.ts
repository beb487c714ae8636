// Built servers that a test may kill, in sandbox mode on a database of their own.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import pg from 'pg';
import PgBoss from 'pg-boss';
import { configFolder, type ConfigEdits } from '../config-folder.ts';
import { newDatabase } from './new-database.ts';
import { spawnServer } from './server-process.ts';

export type Process = Awaited<ReturnType<typeof spawnServer>>;

export async function openInstallation(config: ConfigEdits) {
  const [database, folder] = [await newDatabase(), configFolder(config)];
  const client = new pg.Client(database);
  await client.connect();
  const query = async (text: string): Promise<any[]> => (await client.query(text)).rows;
  const processes: Process[] = [];
  return {
    query,
    /** `name` is what PostgreSQL knows its connections by. */
    async start(name: string) {
      const started = await spawnServer({
        DATABASE_URL: `${database}?application_name=${name}`,
        COVERFORM_CONFIG: folder,
        LOG_LEVEL: 'error',
      });
      processes.push(started);
      return started;
    },
    /** As if a quarter of an hour had passed for the queue, which then gives up on a dead process's jobs. */
    async ageJobs() {
      await query(`update pgboss.job set started_on = started_on - interval '15 minutes'`);
      const db = { executeSql: (text, values) => client.query(text, values) };
      const boss = new PgBoss({ db, migrate: false, supervise: false, schedule: false });
      await boss.start();
      await boss.expire();
      await boss.stop({ graceful: false, close: false });
      await query(`update pgboss.job set start_after = now() where state < 'active'`);
    },
    errorsLogged: () =>
      processes
        .flatMap((each) => each.output().split('\n'))
        .filter((line) => line.includes('"err"')),
    async close() {
      await Promise.all(processes.map((each) => each.stop('SIGKILL')));
      await client.end();
    },
  };
}

export type Installation = Awaited<ReturnType<typeof openInstallation>>;

/** One address for a server that comes back on another port. A connection waits until it has. */
export async function frontDoor(current: () => Promise<Process>) {
  const door = createServer(async (outside) => {
    outside.on('error', () => undefined);
    const inside = connect(Number(new URL((await current()).url).port), '127.0.0.1');
    pipeline(outside, inside, outside, () => outside.destroy());
  }).listen(0, '127.0.0.1');
  await once(door, 'listening');
  return {
    url: `http://127.0.0.1:${(door.address() as AddressInfo).port}`,
    close: () => door.close(),
  };
}
