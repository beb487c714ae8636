// The screens that no journey of the second brand passes through, in Welsh: the longest words.
import type { Page } from '@playwright/test';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';

async function openTarn(page: Page, url: string) {
  const origin = `http://tarn.localhost:${new URL(url).port}`;
  await page.context().addCookies([
    { name: 'language', value: 'cy', url: origin },
    { name: 'cookieConsent', value: 'false', url: origin },
  ]);
  await page.goto(origin);
}

/** Goes to a path as a link within the app would, and checks the page once it has its own title. */
async function visit(page: Page, path: string, name: string) {
  const title = await page.title();
  await page.evaluate((to) => {
    history.pushState({ key: to }, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect(page).not.toHaveTitle(title);
  await expect(page).toHaveURL((at) => at.pathname === path);
  await checkScreen(page, `tarn-cy-${name}`);
}

async function showErrors(page: Page, name: string) {
  await page.locator('.cf-form [type="submit"]').last().press('Enter');
  await expect(page.locator('.cf-error-list')).toBeFocused();
  await checkScreen(page, `tarn-cy-${name}-errors`);
}

async function becomeDemoCustomer(page: Page, story: RegExp) {
  await page.getByRole('button', { name: 'Cwsmeriaid' }).click();
  const made = page.waitForEvent('load', { timeout: 90_000 });
  await page.getByRole('dialog').getByRole('button', { name: story }).click();
  await made;
  const href = await page.locator('main a[href*="/policy/"]').first().getAttribute('href');
  return /^.*\/policy\/[^/]+/.exec(href!)![0];
}

test('a visitor, a customer in arrears and their admin', async ({ page, server }) => {
  test.slow();
  await openTarn(page, server.url);
  await page.locator('h1').waitFor();
  await checkScreen(page, 'tarn-cy-home');
  await visit(page, '/contact', 'contact');
  await visit(page, '/retrieve', 'retrieve');
  await showErrors(page, 'retrieve');

  const policy = await becomeDemoCustomer(page, /Mewn ôl-ddyled/);
  await expect(page.getByRole('alert').first()).toBeVisible();
  await checkScreen(page, 'tarn-cy-arrears');
  await visit(page, `${policy}/documents`, 'documents');
  const schedule = page.getByRole('listitem').filter({ hasText: 'Atodlen y polisi' });
  await expect(schedule).toContainText("Mae'r ddogfen hon yn Saesneg.");
  for (const path of ['claims', 'billing']) await visit(page, `${policy}/${path}`, path);
  const bill = await page.locator('a[href*="/statements/"]').first().getAttribute('href');
  await visit(page, bill!, 'statement');
  await visit(page, `${policy}/billing/direct-debit`, 'direct-debit');
  for (const path of ['management', 'add-ons', 'excess', 'cancel'])
    await visit(page, `${policy}/${path}`, `policy-${path}`);
  await showErrors(page, 'policy-cancel');
  await visit(page, `${policy}/uploads/identity`, 'upload');
  await visit(page, '/account', 'account');

  const { profile } = JSON.parse((await page.evaluate(() => localStorage['coverform.user']))!);
  await page.getByRole('button', { name: /^Gweinyddu/ }).click();
  await page.locator('main input').fill(profile.email);
  await page.keyboard.press('Enter');
  const select = page.getByRole('button', { name: /^Dewis / });
  await select.waitFor();
  await checkScreen(page, 'tarn-cy-admin-search');
  await select.click();
  await page.locator('.admin-case').first().waitFor();
  await expect(page.locator('.number-plate')).toHaveText('CU21 TRN');
  await checkScreen(page, 'tarn-cy-admin-customer');
  await visit(page, `${policy}/finance`, 'finance');
});

test('a renewal', async ({ page, server }) => {
  test.slow();
  await openTarn(page, server.url);
  await becomeDemoCustomer(page, /Adeg adnewyddu/);
  const renewal = await page.locator('a[href*="/renewal/"]').first().getAttribute('href');
  await visit(page, renewal!, 'renewal');
  await visit(page, `${renewal}/disclosure/additional-drivers/profile`, 'driver');
  await showErrors(page, 'driver');
  await visit(page, `${renewal}/opt-out`, 'opt-out');
});
