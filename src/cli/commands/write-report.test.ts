import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { rowsIn } from '#tests/support/reports.ts';
import { dataFolder } from '#tests/support/running/data-folder.ts';
import { runCommand } from '#tests/support/running/run-command.ts';

test(
  "the first release's business is reported before any server has run",
  { timeout: 180_000 },
  async () => {
    const folder = await dataFolder();
    const run = (line: string) => runCommand(line.split(' '), { COVERFORM_DATA: folder });
    const file = join(folder, 'premiums.csv');

    expect(run(`report premiums --from 31/12/2026 --to 2027-01-31 --out ${file}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--from: It must be a date such as 2027-01-31.'),
    });
    expect(existsSync(file)).toBe(false);

    run(`import ${packagePath('tests/fixtures/export-1.gz')}`);
    expect(run(`report premiums --from 2026-12-01 --to 2027-01-31 --out ${file}`).status).toBe(0);
    expect(rowsIn(readFileSync(file, 'utf8'))).toMatchObject([
      { date: '2026-12-01', type: 'sale', policy_number: 'HAL10000001' },
      { type: 'change', policy_number: 'HAL10000001' },
    ]);
  },
);
