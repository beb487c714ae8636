import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, expectHeading, startQuote } from '../support/steps.ts';

test('a cookie choice lasts a year, and can be changed', async ({ page, context }) => {
  await page.goto('/');
  await button(page, 'Reject').click();
  const [cookie] = await context.cookies();
  expect(cookie).toMatchObject({ name: 'cookieConsent', value: 'false', path: '/' });
  expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(365, 1);

  await page.reload();
  await expect(button(page, 'Cookie settings')).toBeVisible();
  await expect(button(page, 'Accept')).toBeHidden();
  await button(page, 'Cookie settings').click();
  await button(page, 'Accept').click();
  expect(await context.cookies()).toMatchObject([{ value: 'true' }]);
});

test('a lost connection shows its modal, and the answers stay to try again', async ({ page }) => {
  await startQuote(page);
  await page.getByLabel('due for renewal').selectOption({ label: 'May' });
  await page.getByLabel('I confirm that my car').check();
  await page.route('**/api/proposals/*', (route) => route.abort());
  await button(page, 'Start my quote').click();
  await expect(page.getByRole('dialog')).toContainText('check your internet connection');
  await checkScreen(page, 'network-error');

  await button(page, 'OK').click();
  await page.route('**/assets/menu-popup-*', (route) => route.abort());
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toContainText('check your internet connection');

  await page.unrouteAll();
  await button(page, 'OK').click();
  await button(page, 'Start my quote').click();
  await expectHeading(page, 'Tell us about your car');
});

test('a server fault shows its modal, is reported, and can be retried', async ({ page }) => {
  await startQuote(page);
  await page.route('**/api/proposals/*', (route) => route.fulfill({ status: 502, body: '<p>' }));
  const report = page.waitForRequest('**/api/insights/errors');
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText("It's not you, it's us");
  expect((await report).postDataJSON()).toMatchObject({ kind: 'error', message: '502 unknown' });
  await button(page, 'OK').click();
  await checkScreen(page, 'failure');

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expectHeading(page, 'Before we begin');
});

test('a refused token signs the visitor out, and they can start afresh', async ({ page }) => {
  await startQuote(page);
  await page.evaluate(() => localStorage.setItem('coverform.anonymousToken', 'expired'));
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('Your session has expired');
  await expect(page).toHaveURL('/');
  await button(page, 'OK').click();
  await button(page, 'Get a quote').click();
  await expectHeading(page, 'Before we begin');
});

test('the skip link comes first, and the menu leads to help', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Menu')).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await button(page, 'Menu').click();
  await expect(page.getByRole('menu')).toBeVisible();
  await checkScreen(page, 'menu');
  await page.getByRole('menuitem', { name: 'Help and contact' }).click();
  await expect(page).toHaveTitle('Contact us | Halden');
  await expect(page.getByRole('heading', { name: 'How to complain' })).toBeVisible();
  await checkScreen(page, 'contact');
});

test('the sandbox bar copies a sample', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/');
  await button(page, 'Sample data').click();
  await expect(button(page, 'Copy M1 1AE')).toBeVisible();
  await checkScreen(page, 'samples');
  await button(page, 'Copy AB12 CDE').click();
  await expect(page.getByText('Copied AB12 CDE')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('AB12 CDE');
});

test("a browser that cannot run the app's code is told to update", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'));
  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.goto('/');
  await expectHeading(page, 'Please update your browser');
  await expect(page.getByText('Or call us on 020 7946 0100.')).toBeVisible();
  await checkScreen(page, 'unsupported-browser');
});
