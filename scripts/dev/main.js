// `npm run dev`. Runs server.js, and runs it again whenever something that it has read changes.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { watch } from 'chokidar';

const watched = ['foundation', 'locales', 'renderer', 'schemas', 'src'];
const configuration = process.env.COVERFORM_CONFIG || 'product-config';
/** Vite reloads these in the browser, or nothing that is served reads them. */
const ignored = /\.(tsx|css|test\.ts)$|^(src.(web|preview|authoring)|renderer.react)\b/;

// The browser finds a restarted server by this port, so it is chosen once.
const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const socketPort = String(probe.address().port);
probe.close();

let server;
let timer;

function start() {
  const env = { ...process.env, COVERFORM_MODE: 'sandbox' };
  server = fork(new URL('server.js', import.meta.url), [socketPort], {
    env,
    execArgv: ['--enable-source-maps'],
  });
  server.on('exit', (code) => {
    server = undefined;
    if (code) console.error('The server is stopped until the next change.');
  });
}

/** One that is already stopping will read the latest files when it starts again. */
async function restart(path) {
  if (server?.killed) return;
  console.log(`${path} changed, so the server is restarting.`);
  if (server?.kill()) await once(server, 'exit');
  start();
}

watch([...watched, configuration], { ignored, ignoreInitial: true }).on('all', (_event, path) => {
  clearTimeout(timer);
  timer = setTimeout(restart, 200, path);
});
start();
