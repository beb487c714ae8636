// Installs the package outside the checkout, from a tarball and from a git URL, and uses each as an
// insurer would: makes a brand, checks it, edits it in the studio and sells a policy that shows the edit.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const scratch = mkdtempSync(join(tmpdir(), 'coverform-package-'));
const bin = 'node_modules/.bin/coverform';
// None of the caller's settings, so that the commands find the user's folder for themselves.
const settings = { PATH: process.env.PATH, PORT: '0' };

async function run(cwd, [command, ...args], env = process.env) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

const filesUnder = (folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' });

async function pack() {
  const folder = mkdtempSync(join(scratch, 'packed-'));
  await run(folder, ['npm', 'pack', '--loglevel=error', resolve('.')]);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the working tree as it is now, which has nothing built or installed. */
async function gitUrl() {
  const repository = join(scratch, 'coverform.git');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = ['git', `--git-dir=${repository}`, '--work-tree=.', ...author];
  await run(scratch, ['git', 'init', '--bare', repository]);
  await run('.', [...git, 'add', '--all']);
  await run('.', [...git, 'commit', '--quiet', '--no-verify', '--no-gpg-sign', '-m', 'Test']);
  return `git+${pathToFileURL(repository).href}`;
}

/** Starts a command that listens, and stops it once `visit` has finished with its address. */
async function whileRunning(cwd, args, visit) {
  // Optimising the embedded database's code costs more than a short-lived server gets back.
  const child = spawn(process.execPath, ['--liftoff-only', bin, ...args], {
    cwd,
    env: settings,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  try {
    const url = await new Promise((found, fail) => {
      let output = '';
      child.stdout.on('data', (chunk) => {
        const address = / at (http\S+)\n/.exec((output += chunk))?.[1];
        if (address) found(address);
      });
      void exited.then(() => fail(new Error(`coverform ${args[0]} stopped:\n${output}`)));
    });
    await visit(url);
  } finally {
    child.kill();
    await exited;
  }
}

async function call(url, options) {
  const response = await fetch(url, options);
  const text = await response.text();
  assert.ok(response.ok, `${url} answered ${response.status}: ${text}`);
  return text;
}

async function loadsItsScript(url) {
  const [, script] = /<script[^>]* src="(\/assets\/[^"]+)"/.exec(await call(url)) ?? [];
  assert.ok(script, `The page at ${url} has no script.`);
  assert.doesNotMatch(await call(url + script), /^<!doctype/i);
}

/** The brand's own folder is written. The base, which is in the package, cannot be. */
async function edits(url) {
  await loadsItsScript(url);
  const file = 'products/subscription.json';
  const operations = [{ op: 'set', file, path: ['policyNumberPrefix'], value: 'NEW' }];
  const post = (route, body) =>
    call(`${url}/api/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  const { versions } = JSON.parse(await post('layer', { layer: 'acme' }));
  const edit = { layer: 'acme', label: 'Number policies anew', operations, basedOn: versions };
  assert.deepEqual(JSON.parse(await post('edit', edit)).changed, [`acme/${file}`]);
  await assert.rejects(post('edit', { ...edit, layer: 'uk-motor' }), /answered 400/);
}

async function sells(url) {
  await loadsItsScript(url);
  const sale = await call(`${url}/sandbox/policies`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'sam@example.com', example: 'standard' }),
  });
  assert.match(JSON.parse(sale).policyNumber, /^NEW/);
}

async function installAndUse(name, coming) {
  const source = await coming;
  const home = join(scratch, name);
  mkdirSync(home);
  await run(home, ['npm', 'init', '--yes']);
  await run(home, ['npm', 'install', '--prefer-offline', '--no-audit', source]);
  const shipped = filesUnder(join(home, 'node_modules/coverform'));
  assert.deepEqual(
    shipped.filter(
      (path) => /^tests|\.(test|spec)\./.test(path) && !path.startsWith('node_modules'),
    ),
    [],
  );
  const { exports } = JSON.parse(readFileSync(join(home, 'node_modules/coverform/package.json')));
  for (const path of JSON.stringify(exports).match(/dist\/[^"]+/g)) {
    assert.ok(shipped.includes(path), `${path} is exported, but is not in the package.`);
  }

  await run(home, [bin, 'new', 'acme'], settings);
  const brand = join(home, 'product-config/acme');
  for (const path of filesUnder(brand).filter((each) => each.endsWith('.json'))) {
    const file = join(brand, path);
    const { $schema } = JSON.parse(readFileSync(file));
    assert.match($schema, /^(\.\.\/)+node_modules\/coverform\//);
    assert.ok(existsSync(resolve(dirname(file), $schema)), `${path} names no schema that exists.`);
  }
  assert.equal(await run(home, [bin, 'check'], settings), '0 errors, 0 warnings, 1 example run.');
  await whileRunning(home, ['preview', '--port', '0'], edits);
  await whileRunning(home, ['serve'], sells);
  console.log(`Installed from ${name}: a new brand was checked, edited and sold.`);
}

const results = await Promise.allSettled([
  installAndUse('tarball', pack()),
  installAndUse('git', gitUrl()),
]);
rmSync(scratch, { recursive: true });
for (const { reason } of results.filter(({ status }) => status === 'rejected')) {
  console.error(reason);
  process.exitCode = 1;
}
