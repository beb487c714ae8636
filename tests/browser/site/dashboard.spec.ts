import { newVisitor, pricedProposal, startProposal } from '../../support/api-client.ts';
import { becomeDemoAdmin } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, expectHeading, link, typeDate } from '../support/steps.ts';

test('an admin reads the dashboard, whose filters survive a reload and the back button', async ({
  page,
  server,
}) => {
  await startProposal(await newVisitor(server.url));
  await pricedProposal(await newVisitor(server.url), (answers) => {
    answers['your-car'].annualMileage = 60_000;
  });
  await becomeDemoAdmin(page);
  await link(page, 'Dashboard').click();
  await expectHeading(page, 'Dashboard');
  await expect(page.getByRole('row', { name: /Refers.* mileage/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^Stopped at/ }).first()).toBeVisible();

  await page.getByLabel('Dates', { exact: true }).selectOption('30 days');
  await page.getByLabel('Split by').selectOption('Product');
  await button(page, 'Show').click();
  await expect(page.getByRole('region', { name: 'By product' })).toBeVisible();
  await page.reload();
  await page.getByText('Quotes as a table').click();
  await expect(page.getByRole('region', { name: 'Quotes' }).getByRole('row')).toHaveCount(31);
  await checkScreen(page, 'dashboard');

  await page.goBack();
  await expect(page.getByLabel('Split by')).toHaveValue('partner');
  await page.getByLabel('Dates', { exact: true }).selectOption('Other dates');
  await typeDate(page, 'Last day', '2020-01-31');
  await button(page, 'Show').click({ force: true });
  await expect(page.getByText('The last day must not be before the first').first()).toBeVisible();
  await typeDate(page, 'First day', '2020-01-01');
  await button(page, 'Show').click();
  await expect(page.getByRole('heading', { name: 'No business to show' })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Dates', { exact: true })).toHaveValue('weeks');
});
