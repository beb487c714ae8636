// The built server, each on a database of its own.
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once as onceEvent } from 'node:events';
import { Agent, request } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import pg from 'pg';
import { runnerImport } from 'vite';
import { atEnd, once } from './resources.js';

export const importSource = async (path) =>
  (await runnerImport(path, { logLevel: 'error' })).module;

const postgres = once(async () => {
  if (process.env.TEST_DATABASE_URL) return process.env.TEST_DATABASE_URL;
  const { startOwnPostgres } = await importSource('./tests/support/running/own-postgres.ts');
  const { url, remove } = await startOwnPostgres();
  atEnd(remove);
  return url;
});

export async function withClient(connectionString, work) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/** The address of an empty database, or of a copy of one that nothing is connected to. */
export async function newDatabase(original) {
  const url = new URL(await postgres());
  const run = (text) => postgres().then((home) => withClient(home, (client) => client.query(text)));
  const name = `coverform_bench_${randomBytes(6).toString('hex')}`;
  const template = original ? new URL(original).pathname.slice(1) : 'template1';
  await run(`create database ${name} template ${template}`);
  atEnd(() => run(`drop database ${name} with (force)`));
  url.pathname = name;
  return url.href;
}

const reportsUsage = `process.on('message', (wanted) => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    if (wanted === 'peak') return process.send(maxRSS / 1e3);
    if (wanted === 'time') return process.send((userCPUTime + systemCPUTime) / 1e6);
    gc();
    const { heapUsed, external } = process.memoryUsage();
    process.send((heapUsed + external) / 1e6);
  });
  process.channel.unref();`;

const { PROFILES } = process.env;
const profiling = PROFILES ? ['--cpu-prof', `--cpu-prof-dir=${PROFILES}`] : [];

/** Runs a script that prints "at URL" once it is serving. */
export async function startProcess(script, args, settings) {
  const child = fork(script, args, {
    env: { PATH: process.env.PATH, ...settings },
    execArgv: [
      ...profiling,
      '--expose-gc',
      '--import',
      `data:text/javascript,${encodeURIComponent(reportsUsage)}`,
    ],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const exited = onceEvent(child, 'close');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output = (output + chunk).slice(-10_000);
      const address = / at (http:\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`${script} stopped:\n${output}`)));
  });
  // Lighter than fetch, which would take a good part of the machine from what is being measured.
  const agent = new Agent({ keepAlive: true });
  const stop = once(async () => {
    agent.destroy();
    child.kill();
    await exited;
  });
  atEnd(stop);

  /** The text of the reply, which must be a success. */
  async function send(method, path, { token, body } = {}) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const sent = request(url + path, { method, headers, agent }).end(JSON.stringify(body));
    const [reply] = await onceEvent(sent, 'response');
    const text = await textOf(reply);
    if (reply.statusCode < 300) return text;
    throw new Error(`${method} ${path} gave ${reply.statusCode}: ${text}\n${output}`);
  }

  async function usage(wanted) {
    child.send(wanted);
    return (await onceEvent(child, 'message'))[0];
  }

  return {
    url,
    stop,
    send,
    call: async (...asked) => JSON.parse(await send(...asked)),
    peakMegabytes: () => usage('peak'),
    heldMegabytes: () => usage('held'),
    processorSeconds: () => usage('time'),
  };
}

export function startServer(databaseUrl, settings) {
  const defaults = { PORT: '0', LOG_LEVEL: 'warn', COVERFORM_DEADLINES: 'off' };
  const all = { ...defaults, ...settings, DATABASE_URL: databaseUrl };
  return startProcess('dist/node/coverform.js', ['serve'], all);
}
