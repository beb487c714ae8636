import { expect, test } from 'vitest';
import { liveSettings } from '#tests/support/live-settings.ts';
import { dataFolder } from '#tests/support/running/data-folder.ts';
import { runCommand } from '#tests/support/running/run-command.ts';

const refused = (words: string) => ({ status: 2, stderr: expect.stringContaining(words) });

test('an endpoint is added with its secret, listed without it, and removed', async () => {
  const settings = { COVERFORM_DATA: await dataFolder() };
  const run = (line: string) => runCommand(`webhooks ${line}`.split(' '), settings);
  const add = 'add https://acme.example/hook?token=hush --partner Acme';

  expect(run(add)).toMatchObject(refused('not a partner with a key'));
  const added = run(`${add} --whole-brand`);
  expect(added.stdout).toMatch(/^whsec_\S{44}\n$/);
  const [id] = /acme-\w+/.exec(added.stderr)!;
  expect(run('list').stdout).toBe(
    `${id}  https://acme.example/hook  Acme (the whole brand)  0 waiting\n`,
  );
  expect(run(`replay ${id} 2027-01-31`)).toMatchObject(refused('no event on or after'));
  expect(run(`remove ${id}`).stdout).toBe(`Removed ${id}.\n`);
}, 180_000);

test('live mode takes only https', () => {
  const args = ['webhooks', 'add', 'http://acme.example', '--partner', 'Acme'];
  expect(runCommand(args, liveSettings())).toMatchObject(refused('must begin with https://'));
}, 60_000);
