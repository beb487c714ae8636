import type { Page } from '@playwright/test';
import { newVisitor, pricedProposal } from '../../support/api-client.ts';
import { flatPrice, withInquisitiveUpsell, withUpsell } from '../../support/sales-config.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  acceptTerms,
  confirmDetails,
  declineAddOns,
  headings,
  quoteToSummary,
} from '../support/purchase-steps.ts';
import {
  button,
  continueTo,
  expectHeading,
  link,
  openRatedProposal,
  priceOn,
} from '../support/steps.ts';

async function openWithCode(page: Page, origin: string, promoCode: string, screen = '') {
  const visitor = await newVisitor(origin);
  const proposal = await pricedProposal(visitor, undefined, 'standard', { promoCode });
  await page.goto(`${origin}/healthz`);
  await page.evaluate(
    (token) => localStorage.setItem('coverform.anonymousToken', token!),
    visitor.token,
  );
  await page.goto(`${origin}/subscription/proposal/${proposal.code}${screen}`);
}

function watchScheduleChanges(page: Page) {
  const changes: object[] = [];
  page.on('request', (request) => {
    const sent = (request.method() === 'PATCH' && request.postDataJSON().changes) || [];
    changes.push(...sent.filter(({ changeType }) => changeType === 'SELECT_PAYMENT_SCHEDULE'));
  });
  return changes;
}

async function continueFromQuote(page: Page) {
  await confirmDetails(page);
  await expectHeading(page, headings.addOns);
}

test('a promotion can be skipped, then activated, and comes off the first payment', async ({
  page,
  ownServer,
}) => {
  const { url } = await ownServer(flatPrice());
  await openWithCode(page, url, 'RETAILER', '/disclosure/your-cover');
  await button(page, 'Continue').click();
  await expectHeading(page, 'Your offer');
  await page.getByLabel('Activation code').fill('HALDEN-0000');
  await button(page, 'Activate offer').click();
  await expect(page.getByRole('textbox', { name: 'Activation code' })).toHaveAccessibleDescription(
    /That code isn't right/,
  );
  await checkScreen(page, 'promotion');
  await button(page, "Read the offer's terms").click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(
    '£15.00 off each of your first 6',
  );
  await checkScreen(page, 'promotion-terms');
  await page.keyboard.press('Escape');

  await button(page, 'Continue without it').click();
  await button(page, 'Get my quote').click();
  await expect(priceOn(page)).toHaveText('£100.05');
  await link(page, 'Enter your activation code').click();
  await page.getByLabel('Activation code').fill('halden-4827');
  await button(page, 'Activate offer').click();
  await expect(priceOn(page)).toHaveText('£85.05');
  const card = page.getByRole('region', { name: 'Your price' });
  await expect(card).toContainText(/until \d+ \w+ \d{4}, then £100\.05 a month/);
  await expect(card).toContainText('Retailer offer-£15.00');
  // £10.72 in the price, less £1.61 in the discount.
  await expect(card).toContainText('Includes £9.11');
  await checkScreen(page, 'quote-discounted');
  await quoteToSummary(page);
  await acceptTerms(page);
  await expect(page.getByText('£85.05 today, by card')).toBeVisible();
  await expect(page.getByText("After that you'll pay £100.05 a month")).toBeVisible();
  await checkScreen(page, 'checkout-discounted');
  await page.goto(url);
  await expect(page.locator('.proposal-card')).toContainText('then £100.05 a month');
  await checkScreen(page, 'home-discounted');
});

test('an unknown promo code is pointed out, and blocks nothing', async ({ page, server }) => {
  const { url } = server;
  await openWithCode(page, url, 'NONSENSE', '/disclosure/promotion');
  await expect(page.getByText("We don't recognise your promo code")).toBeVisible();
  await checkScreen(page, 'promotion-unknown', { codes: ['NONSENSE'] });
  await button(page, 'Continue').click();
  await button(page, 'Get my quote').click();
  await expect(priceOn(page)).toBeVisible();
  await expect(page.getByText('The code NONSENSE')).toBeVisible();
});

test('the last section leads to the upgrade, and either quote can be taken', async ({
  page,
  ownServer,
}) => {
  const { url } = await ownServer(withUpsell());
  const { code } = await openRatedProposal(page, url);
  await page.goto(`${url}/subscription/proposal/${code}/disclosure/start-date`);
  await button(page, 'Get my quote').click();
  await expectHeading(page, 'Choose your cover');
  await expect(page.getByRole('region', { name: 'Monthly car cover' })).toContainText(
    '£100.05 a month',
  );
  await expect(page.getByRole('region', { name: 'Annual car cover' })).toContainText(
    '£1,080.00 in one payment',
  );
  await checkScreen(page, 'upgrade');

  await link(page, 'Keep this quote').click();
  await expect(priceOn(page)).toHaveText('£100.05');
  await checkScreen(page, 'quote-upsell');
  await link(page, 'Home').first().click();
  await expect(page.locator('.proposal-card')).toHaveCount(1);
  await link(page, 'View quote').click();
  await link(page, 'Compare').click();
  await button(page, 'Take the upgrade').click();
  await expect(page).toHaveURL(/\/annual\/proposal\//);
  await expect(priceOn(page)).toHaveText('£1,080.00');
  await link(page, 'Home').first().click();
  await expect(page.locator('.proposal-card')).toHaveCount(2);
});

test('an upgrade that needs another answer has a banner, which asks for it', async ({
  page,
  ownServer,
}) => {
  const { url } = await ownServer(withInquisitiveUpsell);
  const { code } = await openRatedProposal(page, url);
  await page.goto(`${url}/subscription/proposal/${code}/upgrade`);
  await button(page, 'Get a price').click();
  await expectHeading(page, 'Towing');
  await page.getByRole('radio', { name: 'No' }).check();
  await button(page, 'Update my quote').click();
  await expect(priceOn(page)).toHaveText('£1,080.00');
});

test('a payment schedule is saved on the way on, and only if it differs', async ({
  page,
  ownServer,
}) => {
  const { url } = await ownServer(flatPrice({ paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'] }));
  const changes = watchScheduleChanges(page);
  const select = (paymentScheduleType) => ({
    changeType: 'SELECT_PAYMENT_SCHEDULE',
    paymentScheduleType,
  });
  const [monthly, single] = ['a month', 'in one payment'].map((name) =>
    page.getByRole('radio', { name }),
  );
  await openRatedProposal(page, url);
  await single.check();
  await expect(priceOn(page)).toHaveText('£1,200.60');
  await expect(page.locator('.quote-add-ons')).toContainText('+£29.88 in one payment');
  await checkScreen(page, 'quote-schedules');
  await monthly.check();
  await continueFromQuote(page);
  expect(changes).toEqual([]);

  await page.goBack();
  await single.check();
  await continueFromQuote(page);
  await expect(priceOn(page)).toHaveText('£1,200.60');
  expect(changes).toEqual([select('SINGLE_PAYMENT')]);

  await declineAddOns(page);
  await expectHeading(page, headings.account);
  await continueTo(page, headings.summary);
  await monthly.check();
  await acceptTerms(page);
  await expect(page.getByText('£100.05 today, by card')).toBeVisible();
  expect(changes).toEqual([select('SINGLE_PAYMENT'), select('MONTHLY')]);
});

test("a link's offer outlasts a reload, reaches an earlier quote, and a code can be typed", async ({
  page,
  server,
}) => {
  const { code } = await openRatedProposal(page, server.url);
  await page.goto(`${server.url}/?promoCode=WELCOME10`);
  await expect(page.getByText("We'll add the code WELCOME10")).toBeVisible();
  await page.goto(`${server.url}/contact`);
  await page.goto(`${server.url}/subscription/proposal/${code}`);
  await expect(page.getByRole('main')).toContainText('Welcome offer applied');

  await button(page, 'Use another promo code').click();
  const box = page.getByRole('textbox', { name: 'Promo code' });
  await box.fill('nope');
  await button(page, 'Apply code').click();
  await expect(page.getByRole('dialog')).toContainText("The code nope doesn't give a discount");
  await box.fill('retailer');
  await button(page, 'Apply code').click();
  await expect(link(page, 'Enter your activation code')).toBeVisible();
});
