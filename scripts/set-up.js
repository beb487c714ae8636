// Makes a fresh clone ready: `node scripts/set-up.js [build|dev] [renderer] [browser] [postgres] [bench]`.
// It has no dependencies, skips whatever is already done, and writes only to standard error.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from './find-chromium.js';

const builtFrom = [
  'package-lock.json',
  'vite.config.ts',
  'schemas',
  'foundation',
  'renderer',
  'src',
];

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Set-up stopped because "${command}" failed.`);
  process.exit(1);
}

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Does some work unless its stamp shows that it was last done on these same files. */
function refresh(stamp, paths, work) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

function installPackages() {
  // As `prepare`, this runs at the end of npm's own install, which need not be repeated.
  const { npm_lifecycle_event: event, npm_command: command } = process.env;
  const npmJustInstalled = event === 'prepare' && ['ci', 'install'].includes(command);
  if (npmJustInstalled && existsSync('node_modules/vite')) return;
  // No package needs its scripts, and ours would start this one again. The last two flags undo
  // what `npm install --global` and `npm pack --dry-run` pass down.
  run('npm ci --engine-strict --include=dev --ignore-scripts --no-global --no-dry-run');
}

const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

function installBrowser() {
  if (findChromium()) return;
  run(
    canUseApt
      ? 'apt-get update -qq && apt-get install -y -qq chromium-headless-shell fonts-liberation'
      : 'npx playwright install chromium',
  );
}

function installPostgres() {
  const versions = '/usr/lib/postgresql';
  const hasServer = (version) => existsSync(join(versions, version, 'bin/initdb'));
  if (process.env.TEST_DATABASE_URL) return;
  if (existsSync(versions) && readdirSync(versions).some(hasServer)) return;
  if (!canUseApt) {
    console.error('Install PostgreSQL, or name one in TEST_DATABASE_URL.');
    process.exit(1);
  }
  run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql');
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Coverform needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

refresh('node_modules/.installed', ['package-lock.json'], installPackages);
// `npm run dev` takes only the page and its font from the build, so any build will do.
const lacksBuild = process.argv.includes('dev') && !existsSync('dist/web/index.html');
if (lacksBuild) rmSync('dist/.built', { force: true });
if (process.argv.includes('build') || lacksBuild) {
  refresh('dist/.built', builtFrom, () => run('npm run -s build:app'));
}
if (process.argv.includes('renderer')) {
  refresh('dist/.renderer-built', [...builtFrom, 'locales'], () =>
    run('npm run -s build:renderer'),
  );
}
if (process.argv.includes('browser')) installBrowser();
if (process.argv.includes('postgres')) installPostgres();
if (process.argv.includes('bench')) {
  const peers = 'scripts/bench/peers';
  refresh(`${peers}/node_modules/.installed`, [`${peers}/package-lock.json`], () =>
    run(`cd ${peers} && npm ci --ignore-scripts`),
  );
}
