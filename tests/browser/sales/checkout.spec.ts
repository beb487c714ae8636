import { car, priceOf } from '../../support/api-client.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import * as buy from '../support/purchase-steps.ts';
import { button, expectHeading, link, priceOn } from '../support/steps.ts';

const { headings, payButton, pounds } = buy;
const moreMiles = car('annualMileage', 25_000);

test.afterEach(({ server }) => buy.setFault(server.url, 'stripe', 'none'));

test('a declined card can be followed by a good one', async ({ page, server }) => {
  const payments = await buy.watchPayments(server.url);
  const quote = await buy.openCheckout(page, server.url, 'CARD');
  await payButton(page).click();
  await buy.giveCard(page, '4000 0000 0000 0002');
  await expect(page.getByText('Your card was declined')).toBeVisible();
  expect((await quote.read()).status).toBe('QUOTE');
  await buy.giveCard(page);
  await buy.expectBought(page);
  expect(await payments()).toMatchObject([{ taken: priceOf(quote.first) }]);
});

test('a checkout that is left, by either Back, can be taken up again', async ({ page, server }) => {
  const payments = await buy.watchPayments(server.url);
  await buy.openCheckout(page, server.url, 'CARD');
  await payButton(page).click();
  await expect(page.getByLabel('Card number')).toBeVisible();
  await page.goBack();
  await payButton(page).click();
  await expect(page.getByLabel('Card number')).toBeVisible();
  await link(page, 'Back').click();
  await expect(page.getByText("You haven't bought your policy yet")).toBeVisible();
  await checkScreen(page, 'checkout-abandoned');
  expect(await payments()).toEqual([]);
  await payButton(page).click();
  await buy.giveCard(page);
  await buy.expectBought(page);
});

test('Pay acts once, and again on a page from the back-forward cache', async ({ page, server }) => {
  await buy.openCheckout(page, server.url, 'CARD');
  // Automated Chromium has no such cache. A 204 leaves the page as it was, as the cache would.
  let departures = 0;
  await page.route('**/sandbox/**', (route) => {
    if (!route.request().isNavigationRequest() || ++departures > 1) return route.fallback();
    return route.fulfill({ status: 204 });
  });
  await payButton(page).dblclick();
  await expect.poll(() => departures).toBe(1);
  await expect(payButton(page)).toHaveAttribute('aria-busy', 'true');
  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
  );
  await payButton(page).click({ timeout: 5000 });
  await expect(page.getByLabel('Card number')).toBeVisible();
  expect(departures).toBe(2);
});

test('a checkout opened too early goes to the outstanding step', async ({ page, server }) => {
  const quote = await buy.openQuote(page, server.url);
  await page.goto(`${quote.url}/checkout/elsewhere`);
  await expectHeading(page, "Sam, here's your quote");
  await buy.confirmDetails(page);
  await expectHeading(page, headings.addOns);
  await page.goto(`${quote.url}/checkout`);
  await expectHeading(page, headings.summary);
  await expect(page.getByText('Your quote has changed')).toBeHidden();
});

test('a quote re-priced under the card page is sold at the new price', async ({ page, server }) => {
  const payments = await buy.watchPayments(server.url);
  const quote = await buy.openCheckout(page, server.url, 'CARD');
  await payButton(page).click();
  await expect(page.getByLabel('Card number')).toBeVisible();
  const price = priceOf((await quote.change(moreMiles)).body);
  expect(price).toBeGreaterThan(priceOf(quote.first)!);
  await expect(async () => {
    await page.reload();
    await expect(page.getByText('This page has expired')).toBeVisible({ timeout: 500 });
  }).toPass();
  await link(page, 'Back').click();
  await expect(page.getByText('Your quote has changed')).toBeVisible();
  await buy.acceptTerms(page);
  await button(page, `Pay ${pounds(price)} by card`).click();
  await buy.giveCard(page);
  await buy.expectBought(page);
  expect(await payments()).toMatchObject([{ taken: price }]);
});

test('a payment that gets through at the old price is refunded', async ({ page, server }) => {
  const payments = await buy.watchPayments(server.url);
  const quote = await buy.openCheckout(page, server.url, 'CARD');
  await payButton(page).click();
  await expect(page.getByLabel('Card number')).toBeVisible();
  // With its API down, the provider cannot be told to close the page.
  await buy.setFault(server.url, 'stripe', 'down');
  await quote.change(moreMiles);
  await buy.giveCard(page);
  await expectHeading(page, 'There was a technical issue activating your policy.');
  await expect(link(page, 'Get in touch')).toBeVisible();
  await checkScreen(page, 'callback-failed');
  await buy.setFault(server.url, 'stripe', 'none');
  await button(page, 'Try again').click();
  await expectHeading(page, 'Your quote changed while you were paying');
  await checkScreen(page, 'callback-refunded');
  await expect.poll(payments).toMatchObject([{ refunded: priceOf(quote.first) }]);
  expect((await quote.read()).status).toBe('QUOTE');
});

test('a payment that cannot be confirmed at once is on trying again', async ({ page, server }) => {
  const payments = await buy.watchPayments(server.url);
  await buy.openCheckout(page, server.url, 'CARD');
  await payButton(page).click();
  await expect(page.getByLabel('Card number')).toBeVisible();
  await buy.setFault(server.url, 'stripe', 'down');
  await buy.giveCard(page);
  await expectHeading(page, 'There was a technical issue activating your policy.');
  await buy.setFault(server.url, 'stripe', 'none');
  await button(page, 'Try again').click();
  await buy.expectBought(page);
  expect(await payments()).toHaveLength(1);
});

test('a quote re-priced under the checkout must be accepted again', async ({ page, server }) => {
  const quote = await buy.openCheckout(page, server.url, 'DIRECT_DEBIT');
  await buy.setUpDirectDebit(page);
  const price = priceOf((await quote.change(moreMiles)).body);
  await button(page, 'Confirm and buy').click();
  await expectHeading(page, headings.summary);
  await expect(page.getByText('Your quote has changed')).toBeVisible();
  await expect(priceOn(page)).toHaveText(pounds(price));
});

test('a provider that is down means try again', async ({ page, server }) => {
  await buy.openCheckout(page, server.url, 'DUAL');
  await buy.setFault(server.url, 'goCardless', 'down', 1);
  await button(page, 'Set up Direct Debit').click();
  await expect(buy.modal(page, "We can't do that just now")).toBeVisible();
  await checkScreen(page, 'provider-down');
  await button(page, 'Try again').click();
  await expect(page.getByLabel('Account holder name')).toBeVisible();
  await button(page, 'Set up Direct Debit').click();

  await buy.setFault(server.url, 'stripe', 'down', 1);
  await payButton(page).click();
  await button(page, 'Try again').click();
  await buy.giveCard(page);
  await buy.expectBought(page);
});

test('a product that cannot be bound shows the disabled page', async ({ page, ownServer }) => {
  const { url } = await ownServer({
    'halden/products/subscription.json': ({ checkout }) => (checkout.bindDisabled = true),
  });
  await buy.openSummary(page, url, 'CARD');
  await buy.acceptTerms(page);
  await expectHeading(page, "You can't buy this cover online just now");
  await checkScreen(page, 'checkout-disabled');
});
