import { expect, test } from 'vitest';
import { auditEntries, openEmbedded } from '#server/platform/index.ts';
import { dataFolder } from '#tests/support/running/data-folder.ts';
import { runCommand } from '#tests/support/running/run-command.ts';

test(
  'keys are made, listed and revoked, and the trail says by whom',
  { timeout: 180_000 },
  async () => {
    const settings = { COVERFORM_DATA: await dataFolder() };
    const run = (line: string) => runCommand(`keys ${line}`.split(' '), settings);

    expect(run('add --partner Compare --scope quote')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean "quotes"?'),
    });
    const key = run('add --partner Compare --scope quotes,events --per-hour 50').stdout;
    expect(key).toMatch(/^cfk_\w{12}_[\w-]{43}\n$/);
    run('add --partner compare --scope reports --whole-brand');
    expect(run(`revoke ${key.trim()}`).status).toBe(0);
    expect(run('list').stdout.replaceAll(/\d{4}-\d\d-\d\d|cfk_\w{12}\b/g, '…')).toBe(
      '…  Compare  quotes,events  50 an hour  made …  revoked …\n' +
        '…  Compare  reports  3600 an hour  whole brand  made …\n',
    );

    const connection = await openEmbedded(settings.COVERFORM_DATA);
    const trail = await connection.db.select().from(auditEntries).orderBy(auditEntries.number);
    await connection.close();
    expect(trail.map(({ action }) => action)).toEqual(['keyMade', 'keyMade', 'keyRevoked']);
    expect(trail[0]!.adminEmail).toContain('(command line)');
  },
);
