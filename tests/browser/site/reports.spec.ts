import { readFile } from 'node:fs/promises';
import { policyholder } from '../../support/policy.ts';
import { rowsIn } from '../../support/reports.ts';
import { adminBar, becomeDemoAdmin } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { newEmail } from '../support/purchase-steps.ts';
import { button, choose, expectHeading, link, typeDate } from '../support/steps.ts';

test('staff download a report, once its days are in order', async ({ page, server }) => {
  const { policyNumber } = await policyholder(server.url, undefined, { email: newEmail() });
  await becomeDemoAdmin(page);
  await link(adminBar(page), 'Reports').click();
  await expectHeading(page, 'Reports');
  await choose(page, 'Which report do you need?', 'Cover');
  await typeDate(page, 'Last day', '2020-01-01');
  await button(page, 'Download').click({ force: true });
  await expect(page.getByText('The last day must not be before the first').first()).toBeVisible();

  await typeDate(page, 'Last day', '2099-12-31');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download').click();
  const file = await downloading;
  expect(file.suggestedFilename()).toMatch(/^halden-cover-[\d-]+-to-2099-12-31\.csv$/);
  expect(rowsIn(await readFile(await file.path(), 'utf8'))).toContainEqual(
    expect.objectContaining({ policy_number: policyNumber, cover: 'on' }),
  );
  await expect(page.getByText('Your download has started')).toBeVisible();
  await checkScreen(page, 'admin-reports');
});
