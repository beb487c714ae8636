import { expect, test } from 'vitest';
import { dataFolder } from '#tests/support/running/data-folder.ts';
import { runCommand } from '#tests/support/running/run-command.ts';

const said = (words: string) => expect.stringContaining(words);

test(
  "permissions are granted and revoked, the person's copy of their data shows who did it, and they can be erased",
  { timeout: 180_000 },
  async () => {
    const settings = { COVERFORM_DATA: await dataFolder() };
    const run = (line: string) => runCommand(line.split(' '), settings);

    expect(run('admin grant ann@example.com access:impersonat')).toMatchObject({
      status: 2,
      stderr: said('Did you mean "access:impersonate"?'),
    });
    expect(run('admin grant ann@example.com access:impersonate access:finance').stdout).toBe(
      'ann@example.com  access:finance access:impersonate\n',
    );
    expect(run('admin revoke ann@example.com access:finance').status).toBe(0);

    const { records } = JSON.parse(run('customer-data ANN@example.com').stdout);
    expect(records.users).toMatchObject([{ permissions: ['access:impersonate'] }]);
    expect(records.audit_entries).toMatchObject(
      ['permissionsChanged', 'permissionsChanged', 'dataExported'].map((action) => ({
        action,
        admin_email: said('(command line)'),
      })),
    );
    expect(run('customer-data ann@example.com --brand tarn')).toEqual({
      status: 1,
      stdout: '',
      stderr: 'tarn holds nothing about ann@example.com.\n',
    });

    run('admin revoke ann@example.com');
    expect(run('erase ann@example.com').stdout).toMatch(/: Can be erased\.\nNothing was erased/);
    expect(run('erase ANN@example.com --confirm').stdout).toMatch(/: Erased\.\n$/);
    expect(run('erase ann@example.com')).toMatchObject({
      status: 1,
      stderr: said('holds nothing'),
    });
  },
);
