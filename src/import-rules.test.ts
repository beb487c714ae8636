import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'import-rules-'));
  for (const name of ['.oxlintrc.json', '.oxlintrc.imports.json']) cpSync(name, join(folder, name));
});
afterEach(() => rmSync(folder, { recursive: true }));

/** The linter's verdict on a file with one import, under the project's own configuration. */
function lint(file: string, from: string, kind = 'import') {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), `${kind} { A } from '${from}';\nexport type B = typeof A;\n`);
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  return spawnSync(process.execPath, [linter, file], { cwd: folder, encoding: 'utf8' });
}

test.each([
  ['a later server module', 'src/server/quotes/a.ts', '#server/billing/index.ts'],
  ["a module's own index", 'src/server/quotes/a.ts', '#server/quotes/index.ts'],
  ["a module's insides", 'src/server/billing/a.ts', '#server/quotes/proposals/tables.ts'],
  ['a module by a relative path', 'src/server/billing/a.ts', '../quotes/proposals/tables.ts'],
  ["a module's insides from the sandbox", 'src/sandbox/a.ts', '#server/platform/clock.ts'],
  ["a module's insides from the command line", 'src/cli/a.ts', '#server/platform/clock.ts'],
  ['another feature', 'src/web/features/billing/a.ts', '../policy/b.ts'],
  ['another feature by its alias', 'src/web/features/billing/a.ts', '#web/features/policy/b.ts'],
  ["the renderer's insides", 'src/domain/a.ts', '#renderer/engine/evaluate.ts'],
  ['the React binding on the server', 'src/server/quotes/a.ts', '#renderer/react/index.ts'],
])('importing %s fails the linter, even for a type', (_what, file, from) => {
  for (const kind of ['import', 'import type']) {
    const { status, stdout } = lint(file, from, kind);
    expect([status, stdout]).toEqual([1, expect.stringContaining('no-restricted-imports')]);
  }
});

test.each([
  ['src/server/billing/a.ts', '#server/quotes/index.ts'],
  ['src/sandbox/a.ts', '#server/app/index.ts'],
  ['src/web/features/billing/a.ts', './b.ts'],
  ['src/domain/a.ts', '#renderer/engine/index.ts'],
])('%s may import %s', (file, from) => {
  expect(lint(file, from).status).toBe(0);
});
