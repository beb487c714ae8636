import { apiClient, newUser } from '../../support/api-client.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import * as buy from '../support/purchase-steps.ts';
import { enterCode } from '../support/sign-in-steps.ts';
import { button, continueTo, expectHeading, link } from '../support/steps.ts';

const { headings, modal, named } = buy;

test('a failed identity check asks for evidence, and a slip can be mended', async ({
  page,
  server,
}) => {
  await buy.openQuote(page, server.url, named('Unmatched'));
  await expectHeading(page, "Sam, here's your quote");
  await checkScreen(page, 'quote-continue');
  await buy.confirmDetails(page);
  const failed = modal(page, 'We need to confirm who you are');
  await expect(failed).toContainText('under 3 months old');
  await expect(link(failed, 'Email us')).toHaveAttribute('href', /^mailto:help@halden\.example\?/);
  await checkScreen(page, 'identity-failed');

  await page.keyboard.press('Escape');
  await button(page, 'Continue').click();
  const details = modal(page, 'Are these details right?');
  await expect(details).toContainText(/Sam.*Unmatched.*14 July 1988.*12 Alder Row/);
  await checkScreen(page, 'confirm-details');
  await link(details, 'Change: Last name').click();
  await page.getByRole('textbox', { name: 'Last name' }).fill('Tarrow');
  await button(page, 'Update my quote').click();
  await buy.confirmDetails(page);
  await expectHeading(page, headings.addOns);
});

test('a pending check means try again, not a refusal', async ({ page, server }) => {
  await buy.openQuote(page, server.url, named('Pending'));
  await buy.confirmDetails(page);
  await expect(modal(page, "We're still checking your details")).toBeVisible();
  await checkScreen(page, 'check-pending');
  await button(page, 'Try again').click();
  await expectHeading(page, headings.addOns);
});

test('one failed verification gets its own message', async ({ page, server }) => {
  await buy.openSummary(page, server.url, 'CARD', named('Watchlisted'));
  await buy.acceptTerms(page);
  const failed = modal(page, 'We are unable to cover you');
  await expect(failed).toContainText('a record used to prevent financial crime');
  await expect(failed.getByRole('listitem')).toHaveText(['Financial crime screening']);
  await checkScreen(page, 'verification-failed');
});

test('several failed verifications are listed', async ({ page, server }) => {
  await buy.openSummary(page, server.url, 'CARD');
  // No sample name passes the identity check and then fails twice.
  const checks = ['watchlist_standard', 'watchlist_sanctions_only', 'credit'].map((name) => ({
    name,
    result: 'CONSIDER',
  }));
  await page.route('**/verify', (route) => route.fulfill({ json: { isClear: false, checks } }));
  await buy.acceptTerms(page);
  const failed = modal(page, 'We are unable to cover you');
  await expect(failed).toContainText('We run some checks before every policy');
  await expect(failed.getByRole('listitem')).toHaveText([
    'Financial crime screening',
    'Sanctions screening',
    'A background check',
  ]);
});

test('a missing registration is asked for before checkout', async ({ page, server }) => {
  const quote = await buy.openSummary(page, server.url, 'CARD', (answers) => {
    delete answers['your-car'].vrn;
  });
  await buy.acceptTerms(page);
  const dialog = modal(page, 'We need your registration');
  await dialog.getByRole('textbox').fill('FD68FST');
  await button(page, 'Save and continue').click();
  await expect(dialog.locator('.cf-error')).toHaveText(
    /a Ford Fiesta, but your quote is for a Volvo XC40/,
  );
  await expect(link(dialog, 'Change the car on your quote')).toHaveAttribute(
    'href',
    /your-car\?return=summary$/,
  );
  expect((await quote.read()).quote.insuredAssets[0].data.vrn).toBeUndefined();
  await checkScreen(page, 'missing-registration');
  await dialog.getByRole('textbox').fill('ab12cde');
  await button(page, 'Save and continue').click();
  await expectHeading(page, headings.payment);
  expect((await quote.read()).quote.insuredAssets[0].data.vrn).toBe('AB12CDE');
});

test('a registration that cannot be looked up is taken on trust', async ({ page, server }) => {
  await buy.openSummary(page, server.url, 'CARD', (answers) => delete answers['your-car'].vrn);
  await buy.acceptTerms(page);
  await modal(page, 'We need your registration').getByRole('textbox').fill('ER50RRR');
  await button(page, 'Save and continue').click();
  await expectHeading(page, headings.payment);
});

test('an address with an account signs in, and keeps its quote', async ({ page, server }) => {
  const quote = await buy.openQuote(page, server.url);
  await newUser(server.url, quote.email);
  await page.goto(`${quote.url}/account-setup?context=CARD`);
  await expect(page.getByLabel('Email address')).toHaveValue(quote.email);
  await checkScreen(page, 'account-setup');
  await button(page, 'Continue').click();
  const conflict = modal(page, 'You already have an account');
  await expect(conflict).toContainText(quote.email);
  await checkScreen(page, 'account-conflict');
  await button(conflict, 'Sign in').click();
  await enterCode(page, quote.email);
  await expectHeading(page, headings.summary);
  await buy.acceptTerms(page);
  await buy.payButton(page).click();
  await buy.giveCard(page);
  await buy.expectBought(page);
  await expect(page.getByText(`confirmation to ${quote.email}`)).toBeVisible();
});

test('a conflict at the summary can be met with another address', async ({ page, server }) => {
  const quote = await buy.openSummary(page, server.url, 'CARD');
  await newUser(server.url, quote.email);
  await buy.acceptTerms(page);
  await link(page, 'Use another email').click();
  const email = buy.newEmail();
  await page.getByRole('textbox', { name: 'Email address' }).fill(email);
  await continueTo(page, headings.summary);
  await expect(page.getByText(email)).toBeVisible();
  await buy.acceptTerms(page);
  await expectHeading(page, headings.payment);
});

test('an outstanding balance is tried four times, then sends home', async ({ page, server }) => {
  test.slow();
  const payments = await buy.watchPayments(server.url);
  const { email } = await buy.openCheckout(page, server.url, 'DIRECT_DEBIT');
  await buy.setUpDirectDebit(page, 'Penniless Payer');
  await button(page, 'Confirm and buy').click();
  await expect.poll(payments).toHaveLength(1);
  const [{ paymentId }] = await payments();
  await apiClient(server.url).post('/sandbox/payments/advance', { paymentId });

  await buy.openSummary(page, server.url, 'CARD', (answers) => {
    answers['contact-details'].email = email;
  });
  await buy.acceptTerms(page);
  await button(page.getByRole('dialog'), 'Sign in').click();
  await enterCode(page, email);
  const statuses: number[] = [];
  page.on('response', (reply) => reply.url().endsWith('/account') && statuses.push(reply.status()));
  await buy.acceptTerms(page);
  await expect(modal(page, 'You have a balance to pay')).toBeVisible();
  expect(statuses).toEqual([402, 402, 402, 402]);
  await checkScreen(page, 'outstanding-balance');
  await button(page, 'Go to my policies').click();
  await expect(page).toHaveURL(`${server.url}/`);
});
