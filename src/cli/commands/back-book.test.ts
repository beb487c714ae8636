import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { lockFolder } from '#server/platform/db/folder-lock.ts';
import { configFolder } from '#tests/support/config-folder.ts';
import { dataFolder } from '#tests/support/running/data-folder.ts';
import { runCommand } from '#tests/support/running/run-command.ts';

const sample = packagePath('docs/samples/back-book.csv');
const said = (words: string) => expect.stringContaining(words);

test(
  'exits 1 for a bad file or a database in use, and 0 once the file loads',
  { timeout: 180_000 },
  async () => {
    const folder = await dataFolder();
    const load = (file: string) => runCommand(['back-book', file], { COVERFORM_DATA: folder });
    const bad = join(folder, 'bad.csv');
    writeFileSync(bad, 'ref,dob,postcode\nHR-204817,14/07/1988,M1 1AE\nB,soon,M1 1AE\n');
    expect(load(bad)).toEqual({
      status: 1,
      stdout: '',
      stderr: said('bad.csv:3  error  dateOfBirth is "soon"'),
    });

    const unlock = await lockFolder(folder);
    expect(load(sample)).toMatchObject({ status: 1, stderr: said('Stop the server') });
    unlock();

    expect(load(sample)).toEqual({ status: 0, stdout: said('4 added, 0 updated'), stderr: '' });
  },
);

test.each([
  [['absent.csv'], 'no readable file at absent.csv'],
  [[sample, '--book', 'renewal'], 'Did you mean "renewals"?'],
  [[sample, '--brand', 'haldon'], 'Did you mean "halden"?'],
  [[sample], '--book: "renewals" or "fleet"'],
])('exits 2 for wrong usage: %$', (args, words) => {
  const fleet = { id: 'fleet', route: 'fleet', scheme: 'subscription', form: 'retrieve' };
  const COVERFORM_CONFIG = configFolder({
    'halden/brand.json': ({ retrieve }) => retrieve.backBooks.push(fleet),
  });
  expect(runCommand(['back-book', ...args], { COVERFORM_CONFIG })).toMatchObject({
    status: 2,
    stderr: said(words),
  });
});
