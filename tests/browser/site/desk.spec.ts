import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, choose, expectHeading, link } from '../support/steps.ts';

test('the sandbox fills the queue, and an admin takes and decides an item', async ({
  page,
  ownServer,
}) => {
  test.slow();
  await page.goto((await ownServer()).url);
  await page.getByRole('button', { name: /demo customer/i }).click();
  await page.getByRole('button', { name: /^A morning at the desk/ }).click();
  await expect(page.getByRole('heading', { name: 'Work queue' })).toBeVisible({ timeout: 90_000 });
  await checkScreen(page, 'desk');

  await page.getByRole('link', { name: /^Checks/ }).click();
  await page.getByRole('link', { name: /Failed check Alex Unmatched/ }).click();
  await expectHeading(page, 'Failed check');
  await button(page, 'Take it').click();
  await expect(page.getByText('You have this')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download licence.pdf').click();
  expect((await downloading).suggestedFilename()).toBe('licence.pdf');
  await choose(page, 'What do you decide?', 'Clear the check');
  await page.getByLabel('Your note').fill('The licence matches');
  await checkScreen(page, 'desk-item');
  await button(page, 'Save decision').click();
  await expect(page.getByText(/^Decided by demo\.admin/)).toBeVisible();
  await checkScreen(page, 'desk-decided');

  await link(page, 'Back to the queue').click();
  await expect(page.getByRole('link', { name: /Stuck refund Priya Raman/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Alex Unmatched/ })).toHaveCount(0);
});
