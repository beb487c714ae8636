import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { promisify } from 'node:util';

const run = promisify(execFile);
const versions = '/usr/lib/postgresql';

/** Where Debian keeps PostgreSQL's programs, if it has them. */
export const postgresPrograms = (existsSync(versions) ? readdirSync(versions) : [])
  .map((version) => `${versions}/${version}/bin`)
  .findLast((folder) => existsSync(`${folder}/initdb`));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A PostgreSQL that no other test uses, and so one that may be stopped. */
export async function startOwnPostgres() {
  const folder = mkdtempSync('/tmp/coverform-postgres.');
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) await run('chown', ['postgres', folder]);
  const program = (name: string, ...args: string[]) => {
    const command = [`${postgresPrograms}/${name}`, '-D', `${folder}/data`, ...args];
    const [file, ...rest] = isRoot ? ['runuser', '-u', 'postgres', '--', ...command] : command;
    return run(file!, rest, { cwd: '/' });
  };
  const options = `-p ${port} -k ${folder} -c fsync=off -c listen_addresses=127.0.0.1`;
  const start = () => program('pg_ctl', '-w', '-l', `${folder}/log`, '-o', options, 'start');
  const stop = (mode: 'fast' | 'immediate') => program('pg_ctl', '-m', mode, 'stop');

  await program('initdb', '-A', 'trust', '-U', 'postgres', '-E', 'UTF8', '--no-locale', '-N');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    remove: () => stop('immediate').finally(() => rmSync(folder, { recursive: true })),
  };
}
