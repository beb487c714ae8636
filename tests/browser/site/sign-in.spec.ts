import type { Page } from '@playwright/test';
import { apiClient, newUser } from '../../support/api-client.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { accountMenu, enterCode, signIn, signOut } from '../support/sign-in-steps.ts';
import {
  button,
  confirmEligibility,
  expectHeading,
  link,
  openRatedProposal,
  priceOn,
} from '../support/steps.ts';

const stored = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('coverform.user')!));

const alterStored = (page: Page, values: object) =>
  page.evaluate((values) => {
    const user = JSON.parse(localStorage.getItem('coverform.user')!);
    localStorage.setItem('coverform.user', JSON.stringify({ ...user, ...values }));
  }, values);

async function openAccount(page: Page) {
  await accountMenu(page).click();
  await page.getByRole('menuitem', { name: 'Account' }).click();
}

test('a customer signs in by code and returns to the page and its query', async ({
  page,
  server,
}) => {
  const user = await newUser(server.url, 'ann@example.com');
  await user.patch('/api/policyholder', { firstName: '<b>Ann</b>', lastName: 'O’Brannock' });
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/?utm_source=a%26b&ref=7');
  await checkScreen(page, 'home-with-sign-in');
  expect(scripts.filter((url) => url.includes('oidc'))).toEqual([]);

  await link(page, 'Sign in').click();
  await page.getByLabel('Email address').fill('ann@example.com');
  await checkScreen(page, 'provider-email');
  await button(page, 'Send my code').click();
  await page.getByLabel('Verification code').fill('12345');
  await button(page, 'Sign in').click();
  await expect(page.getByRole('alert')).toHaveText('Wrong email or verification code');
  await checkScreen(page, 'provider-code');

  const opened = page.waitForEvent('popup');
  await link(page, 'Open the sandbox inbox').click();
  const inbox = await opened;
  const code = await inbox
    .frameLocator('iframe')
    .getByText(/^\d{6}$/)
    .innerText();
  await checkScreen(inbox, 'inbox');
  await page.getByLabel('Verification code').fill(code);
  await button(page, 'Sign in').click();

  await expectHeading(page, 'Hello, <b>Ann</b>');
  await expect(page).toHaveURL('/?utm_source=a%26b&ref=7');
  expect(scripts.some((url) => url.includes('oidc'))).toBe(true);
  await expect(accountMenu(page)).toHaveText('<O');
  await accountMenu(page).click();
  const menu = page.getByRole('dialog', { name: 'Your account' });
  await checkScreen(page, 'account-menu');
  await expect(menu).toHaveCSS('width', '304px');
  await expect(menu.getByRole('menuitem')).toHaveText(['Dashboard', 'Account', 'Sign out']);
  await expect(menu).not.toContainText('Signed in with');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectHeading(page, 'Your account');
  await expect(page.getByRole('main')).toContainText('<b>Ann</b> O’Brannock');
  await checkScreen(page, 'account');

  await page.goto('/sign-in');
  await expect(page).toHaveURL('/');
});

test("a visitor's quote joins their account, and is there in another browser", async ({
  page,
  server,
  browser,
}) => {
  const { code, first } = await openRatedProposal(page, server.url);
  const price = await priceOn(page).innerText();
  await signIn(page, 'merge@example.com');
  await expect(page).toHaveURL(`/subscription/proposal/${code}`);
  await expect(priceOn(page)).toHaveText(price);
  await expect(accountMenu(page)).toHaveText('?');

  const elsewhere = await browser.newPage({ baseURL: server.url });
  await signIn(elsewhere, 'merge@example.com');
  await expect(elsewhere.getByText(first.externalReference)).toBeVisible();
  await checkScreen(elsewhere, 'dashboard');
  await elsewhere.close();
});

test('a customer sees their policy, and a new quote does not ask for contact details', async ({
  page,
  server,
}) => {
  const purchase = { email: 'holder@example.com', example: 'standard' };
  const { body } = await apiClient(server.url).post('/sandbox/policies', purchase);
  await signIn(page, purchase.email);
  const policy = page.getByRole('listitem').filter({ hasText: body.policyNumber });
  await expect(policy).toContainText(/Active.*Volvo.*Cover from \d+ \w+ \d{4}/);
  await checkScreen(page, 'dashboard-with-policy');
  await button(page, 'Get another quote').click();
  await confirmEligibility(page);
  await expect(page.getByText('Your cover', { exact: true })).toBeAttached();
  await expect(page.getByText('Contact details')).toHaveCount(0);
});

test('a merge that fails loses nothing, and is finished by the next page', async ({
  page,
  server,
}) => {
  await openRatedProposal(page, server.url);
  await page.route('**/api/proposals/merge', (route) => route.abort(), { times: 1 });
  await signIn(page, 'patient@example.com');
  await expect(priceOn(page)).toBeVisible();
});

test('a return address on another origin leads home', async ({ page }) => {
  await page.goto(`/sign-in?returnTo=${encodeURIComponent('//localhost:1/')}`);
  await enterCode(page, 'stay@example.com');
  await expect(page).toHaveURL('/');
});

test('tabs that find the token expired refresh it once between them', async ({ page, context }) => {
  await signIn(page, 'tabs@example.com');
  await expectHeading(page, 'Hello');
  const before = await stored(page);
  await alterStored(page, { expires_at: 1 });
  let refreshes = 0;
  await context.route('**/auth/token', async (route) => {
    refreshes += 1;
    await new Promise((done) => setTimeout(done, 1500));
    await route.continue();
  });
  const tabs = [await context.newPage(), await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto('/account')));
  for (const tab of tabs) await expect(tab.getByText('tabs@example.com')).toBeVisible();
  expect(refreshes).toBe(1);
  expect((await stored(page)).refresh_token).not.toBe(before.refresh_token);
});

test('a refresh that cannot get through signs nobody out', async ({ page }) => {
  await signIn(page, 'offline@example.com');
  await alterStored(page, { expires_at: 1 });
  await page.route('**/auth/token', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('check your internet connection');
  // Left open, the page would try again by itself, and the reload could lose that new token.
  await page.goto('/healthz');
  await page.unroute('**/auth/token');
  await page.goto('/');
  await expectHeading(page, 'Hello');
});

test('a 401 signs the user out, and signing in again returns to the page', async ({ page }) => {
  await signIn(page, 'expired@example.com');
  await alterStored(page, { access_token: 'no.longer.valid' });
  await page.goto('/account?tab=1');
  const modal = page.getByRole('dialog', { name: 'Your session has expired' });
  await expect(modal).toBeVisible();
  await expect(page).toHaveURL('/');
  expect(await stored(page)).toBeNull();
  await checkScreen(page, 'session-expired');
  await button(modal, 'Sign in').click();
  await expectHeading(page, 'Your account');
  await expect(page).toHaveURL('/account?tab=1');
});

for (const refresh_token of ['revoked', null]) {
  test(`a refresh token that is ${refresh_token ?? 'missing'} ends the session`, async ({
    page,
  }) => {
    await signIn(page, 'over@example.com');
    await expectHeading(page, 'Hello');
    await alterStored(page, { expires_at: 1, refresh_token });
    await button(page, 'Get a quote').click();
    await expect(page.getByRole('dialog', { name: 'Your session has expired' })).toBeVisible();
    expect(await stored(page)).toBeNull();
  });
}

test('a session lost while away goes to sign in, then to the page asked for', async ({
  page,
  context,
}) => {
  await signIn(page, 'away@example.com');
  await alterStored(page, { expires_at: 1, refresh_token: 'revoked' });
  await context.clearCookies();
  await page.goto('/account?from=mail');
  await enterCode(page, 'away@example.com');
  await expect(page).toHaveURL('/account?from=mail');
});

test("signing out reaches every tab and ends the provider's session", async ({ page, context }) => {
  await signIn(page, 'leaving@example.com');
  await openAccount(page);
  const other = await context.newPage();
  await other.goto('/');
  await expectHeading(other, 'Hello');
  await signOut(page);
  await expect(page).toHaveURL('/');
  await expect(link(other, 'Sign in')).toBeVisible();
  await page.goto('/account');
  await expect(button(page, 'Send my code')).toBeVisible();
});

test('a callback that nobody started says that sign-in failed', async ({ page }) => {
  await page.goto('/callback?code=1&state=2');
  await expect(page.getByRole('dialog', { name: 'Sign-in failed' })).toContainText(
    'We were unable to sign you in at this time. Please try again.',
  );
  await expect(page).toHaveURL('/');
});
