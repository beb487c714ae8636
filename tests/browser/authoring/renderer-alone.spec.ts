import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build, preview } from 'vite';
import { packagePath } from '#config/package-root.ts';
import { blocksOf } from '../../support/manual.ts';
import { linkPackages } from '../../support/running/own-project.ts';
import { checkScreen } from '../support/check-screen.ts';
import { button, choose } from '../support/steps.ts';

const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Book</title>
<header><h1>Book a table</h1></header><script type="module" src="/main.tsx"></script></html>`;

const compilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  jsx: 'react-jsx',
  module: 'preserve',
  noUncheckedSideEffectImports: false,
};

// Fails to compile if the package's types have come to mean nothing.
const misuse = `import type { Forms, Input } from 'coverform/renderer';
// @ts-expect-error
export const input: Input = { name: 'a', type: 'numbre' };
// @ts-expect-error
export const own: Forms<'mine'>['questions'] = { sections: [{ id: 'f', inputs: [{ name: 'a', type: 'mien' }] }] };`;

function ownApp(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'coverform-renderer-'));
  linkPackages(root, ['react', 'react-dom', '@types/react', '@types/react-dom']);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const node = (...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: root,
      env: {},
      encoding: 'utf8',
    });
    return { status, output: stdout + stderr };
  };
  return { root, node };
}

test("the manual's example compiles against the built export, and works", async ({ page }) => {
  const files = blocksOf('renderer.md').map(({ lead, code }) => [
    /In `(.+)`:$/.exec(lead)![1],
    code,
  ]);
  const { root, node } = ownApp({
    ...Object.fromEntries(files),
    'index.html': html,
    'misuse.ts': misuse,
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  expect(node(packagePath('node_modules/typescript/bin/tsc'))).toEqual({ status: 0, output: '' });
  const settings = { root, configFile: false, logLevel: 'error' } as const;
  await build(settings);
  const server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(server.resolvedUrls!.local[0]);
    await page.getByLabel('Phone number').fill('(07700) 900-123');
    await expect(page.getByLabel('How many?')).toBeHidden();
    await choose(page, 'Are you bringing guests?', 'Yes');
    await page.getByLabel('How many?').fill('7');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('link', { name: 'A table takes 6 guests' })).toBeVisible();
    await checkScreen(page, 'renderer-alone');
    await page.getByRole('textbox', { name: 'How many?' }).fill('2');
    await page.getByLabel('Which table?').fill('bar');
    await button(page, 'Book').click({ force: true });
    await expect(page.getByRole('link', { name: 'There is no such table' })).toBeVisible();
    await page.getByRole('textbox', { name: 'Which table?' }).fill(' t4');
    await button(page, 'Book').click();
    await expect(page.getByRole('definition')).toHaveText([/7700 ?900123/, 'Yes', '2', 'Table 4']);
  } finally {
    await server.close();
  }
});

test('validators written at build time run where code cannot be compiled', () => {
  const { node } = ownApp({
    'write.mjs': `import { writeFileSync } from 'node:fs';
      import { validatorModuleFor } from 'coverform/renderer/validators';
      const inputs = [{ name: 'code', type: 'text', schema: { maxLength: 2 } }];
      writeFileSync('made.mjs', validatorModuleFor({ sections: [{ id: 'form', inputs }] }));`,
    'use.mjs': `import { linkValidators } from 'coverform/renderer';
      const fits = linkValidators(await import('./made.mjs')).get('form.code');
      console.log(JSON.stringify([fits('ab'), fits('abc')]));`,
  });
  expect(node('write.mjs')).toEqual({ status: 0, output: '' });
  expect(node('--disallow-code-generation-from-strings', 'use.mjs').output).toBe('[true,false]\n');
});
