import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder } from '#tests/config/scratch-configuration.ts';
import { differences, filesCommitted, filesNow } from './baseline.ts';

test("a folder is compared with its part of Git's last commit", async () => {
  const { root, write } = emptyFolder();
  const folder = join(root, 'brands');
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd: root });
  write('brands/acme/rates/age.csv', 'Age,Factor\n17,2\n');
  write('brands/acme/brand.json', '{}');
  git('init', '--quiet');
  expect(await filesCommitted(folder)).toBeUndefined();

  git('add', '.');
  git('commit', '--quiet', '--message', 'Start');
  write('brands/acme/rates/age.csv', 'Age,Factor\n17,3\n');
  write('brands/acme/rates/area.xlsx', 'PK');
  expect(differences((await filesCommitted(folder))!, await filesNow(folder))).toMatchObject([
    { file: 'acme/rates/age.csv', hunks: [{ lines: [' Age,Factor', '-17,2', '+17,3'] }] },
    { file: 'acme/rates/area.xlsx', change: 'added' },
  ]);
});
