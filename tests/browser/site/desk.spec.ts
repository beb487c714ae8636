import { acceptedFiles } from '../../support/sample-files.ts';
import { becomeDemoAdmin } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { confirmDetails, modal, named, openQuote } from '../support/purchase-steps.ts';
import { button, choose, expectHeading, link } from '../support/steps.ts';

test('a customer sends evidence, and an admin takes the check and clears it', async ({
  page,
  server,
}) => {
  await openQuote(page, server.url, named('Unmatched'));
  await confirmDetails(page);
  const failed = modal(page, 'We need to confirm who you are');
  const licence = {
    name: 'licence.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from(acceptedFiles.pdf),
  };
  await failed.locator('input[type=file]').first().setInputFiles(licence);
  await expect(failed.getByText('Download', { exact: true })).toBeVisible();
  await checkScreen(page, 'evidence');
  await button(page, 'Send documents').click();
  await expect(failed).toContainText("We've got your documents");
  const [reference] = /\b[A-Z\d]{4}-[A-Z\d]{4}\b/.exec(await failed.innerText())!;

  await becomeDemoAdmin(page);
  await page.getByRole('link', { name: /^Checks/ }).click();
  const row = page.getByRole('link', { name: `Failed check Sam Unmatched · ${reference}` });
  await expect(row).toBeVisible();
  await checkScreen(page, 'desk');
  await row.click();
  await expectHeading(page, 'Failed check');
  await button(page, 'Take it').click();
  await expect(page.getByText('You have this')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download licence.pdf').click();
  expect((await downloading).suggestedFilename()).toBe('licence.pdf');
  await choose(page, 'What do you decide?', 'Clear the check');
  await page.getByLabel('Your note').fill('The licence matches');
  await page.reload();
  await expect(page.getByLabel('Your note')).toHaveValue('The licence matches');
  await checkScreen(page, 'desk-item');
  await button(page, 'Save decision').click();
  await expect(page.getByText(/^Decided by demo\.admin/)).toBeVisible();

  await link(page, 'Back to the queue').click();
  await expectHeading(page, 'Work queue');
  await expect(row).toHaveCount(0);
});
