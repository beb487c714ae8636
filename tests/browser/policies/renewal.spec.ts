import type { Page } from '@playwright/test';
import { apiClient } from '../../support/api-client.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, choose, expectHeading, link, priceOn } from '../support/steps.ts';

const aYearOfBills = { timeout: 90_000 };

/** The bar loads the app afresh once its work is done. */
async function useSandboxBar(page: Page, panel: RegExp, choice: RegExp, screen?: string) {
  await page.getByRole('region', { name: 'Sandbox' }).getByRole('button', { name: panel }).click();
  const chosen = page.getByRole('dialog').getByRole('button', { name: choice });
  await expect(chosen).toBeVisible();
  if (screen) await checkScreen(page, screen);
  await Promise.all([page.waitForEvent('load', aYearOfBills), chosen.click()]);
}

async function changeMileage(page: Page, miles: string) {
  await page.getByRole('link', { name: /Change.*Your car/ }).click();
  await page.getByLabel('How far is the car driven').fill(miles);
  await page.locator('main button[type=submit]').click();
}

test('a demo customer changes a renewal, opts out and in, renews, and later lapses', async ({
  page,
  ownServer,
}) => {
  test.slow();
  const { url } = await ownServer();
  await page.context().addCookies([{ name: 'cookieConsent', value: 'false', url }]);
  await page.goto(url);
  await useSandboxBar(page, /Demo customers/, /At renewal/, 'demo-customers');
  await expect(page.getByText(/Your policy renews on/)).toBeVisible();
  await checkScreen(page, 'renewal-banner');
  const stored = await page.evaluate(() => localStorage.getItem('coverform.user'));
  const client = apiClient(url, JSON.parse(stored!).access_token);
  const [first] = (await client.get('/api/policies')).body;
  const openPolicy = ({ policyId }, tab = '') =>
    page.goto(`${url}/subscription/policy/${policyId}${tab}`);

  await link(page, 'View renewal').click();
  await expectHeading(page, 'Your renewal');
  const renewalUrl = page.url();
  await expect(page.getByText("Last year's price", { exact: true })).toBeVisible();
  await expect(page.getByText('No-claims discount: 2 years')).toBeVisible();
  await expect(page.getByRole('link', { name: /Change.*Your cover/ })).toHaveCount(0);
  await checkScreen(page, 'renewal');
  const offered = await priceOn(page).first().innerText();

  await changeMileage(page, '60000');
  await expectHeading(page, "We can't renew your policy");
  await checkScreen(page, 'renewal-referral');
  await openPolicy(first);
  await expect(page.locator('.policy-renewal')).toContainText('so your cover ends at');
  await checkScreen(page, 'policy-referred');
  await link(page, 'See why').click();
  await changeMileage(page, '20000');
  await expectHeading(page, 'Your renewal');
  await expect(priceOn(page).first()).not.toHaveText(offered);
  await link(page, 'See all your answers and cover').click();
  await expect(page.getByText('20,000')).toBeVisible();
  await checkScreen(page, 'renewal-answers');

  await page.goto(renewalUrl.replace('/renewal/', '/proposal/'));
  await link(page, 'View renewal').click();
  await link(page, 'Opt out of renewal').click();
  await choose(page, "Why don't you want to renew?", 'Other');
  await checkScreen(page, 'renewal-opt-out');
  await button(page, 'Opt out').click();
  await expect(page).toHaveURL(`${url}/`);
  await openPolicy(first);
  await expect(page.getByText("Your policy won't renew")).toBeVisible();
  await checkScreen(page, 'renewal-opted-out');
  await button(page, 'Opt in').click();
  await expect(link(page, 'View renewal')).toBeVisible();

  const oldTab = await page.context().newPage();
  await oldTab.goto(`${renewalUrl}/opt-out`);
  await choose(oldTab, "Why don't you want to renew?", 'Other');
  await useSandboxBar(page, /Clock/, /1 month/, 'clock');
  await button(oldTab, 'Opt out').click();
  await expect(link(oldTab, 'Go to cancellation')).toBeVisible();
  await expect(page.getByText(/Your policy renewed on/)).toBeVisible();
  await checkScreen(page, 'renewed');
  const [second] = (await client.get('/api/policies')).body;
  await openPolicy(first, '/billing');
  await expect(page).toHaveURL(new RegExp(`/policy/${second.policyId}/billing$`));
  await page.goto(renewalUrl);
  await expect(page).toHaveURL(new RegExp(`/policy/${second.policyId}`));
  await expect(page.getByRole('heading', { name: 'Policy renewed' })).toBeVisible();
  await button(page, 'Turn off auto-renewal').click();
  await expect(page.getByText('Auto-renewal is off')).toBeVisible();
  await openPolicy(second, '/documents');
  await expect(page.getByText(/Earlier term, from/)).toBeVisible();
  await checkScreen(page, 'renewed-documents');

  await useSandboxBar(page, /Clock/, /1 year/);
  await expect(page).toHaveURL(new RegExp(`/policy/${second.policyId}$`));
  await expect(page.getByRole('heading', { name: 'Your bills' })).toBeVisible();
  await expect(page.getByText('Ended', { exact: true })).toBeVisible();
  await expect(link(page, 'Documents')).toHaveCount(0);
  await checkScreen(page, 'lapsed');
});
