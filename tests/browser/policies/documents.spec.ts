import { apiClient } from '../../support/api-client.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { enterCode } from '../support/sign-in-steps.ts';

test('an owner signs in from the link in their e-mail and opens their documents', async ({
  page,
  context,
  server,
}) => {
  test.slow();
  const email = 'documents@example.com';
  const { body: policy } = await apiClient(server.url).post('/sandbox/policies', {
    email,
    example: 'young-driver',
  });
  const path = `/subscription/policy/${policy.policyId}`;
  await page.goto(path);
  await enterCode(page, email);
  await expect(page).toHaveURL(path);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Volvo XC40');
  await expect(page.getByRole('main')).toContainText(
    new RegExp(`AB12 CDE.*Active.*${policy.policyNumber}`),
  );
  await page.getByRole('link', { name: 'Documents', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Your documents' })).toBeVisible();
  await checkScreen(page, 'policy');

  const openers = page.getByRole('button', { name: /opens in a new tab/ });
  for (const title of [
    'Certificate of motor insurance',
    'Policy schedule',
    'Statement of facts',
    'Insurance product information document',
    'Policy wording',
  ]) {
    const opened = context.waitForEvent('page');
    await openers.filter({ hasText: new RegExp(`^${title}`) }).click();
    const tab = await opened;
    await expect(tab.getByRole('heading', { level: 1 })).toHaveText(title);
    await checkScreen(tab, title);
    await tab.close();
  }

  await page.route('**/policy-schedule?*', (route) => route.fulfill({ status: 404 }));
  await page.getByRole('button', { name: /^Policy schedule/ }).click();
  await expect(page.getByRole('dialog', { name: 'Document not available yet' })).toBeVisible();
  await expect.poll(() => context.pages().length).toBe(1);
  await checkScreen(page, 'document-unavailable');

  await page.goto('/subscription/policy/nobodys');
  await expect(page).toHaveURL('/');
  await page.getByRole('link', { name: 'Manage policy' }).click();
  await expect(page).toHaveURL(path);
});
