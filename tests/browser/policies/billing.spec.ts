import type { Page } from '@playwright/test';
import { apiClient, newUser, pricedProposal } from '../../support/api-client.ts';
import { cardToken } from '../../support/card-tokens.ts';
import { policyCalls } from '../../support/policy.ts';
import { buy, reachCheckout } from '../../support/purchase.ts';
import { flatPrice } from '../../support/sales-config.ts';
import { actFor, becomeDemoAdmin } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectBought, giveCard, modal } from '../support/purchase-steps.ts';
import { enterCode } from '../support/sign-in-steps.ts';
import { button, link, typeDate } from '../support/steps.ts';

const phoneModal = (page: Page) => modal(page, 'Take a card payment by phone');

async function giveCallersDetails(page: Page, dateOfBirth = '1988-07-14') {
  await page.getByLabel('Billing postcode').fill('sw1a 1aa');
  await typeDate(page, "Policyholder's date of birth", dateOfBirth);
}

test('a policy is bought by phone, and its customer and staff then look after its bills', async ({
  page: staff,
  browser,
  context,
  ownServer,
}) => {
  test.slow();
  const { url, passDays } = await ownServer(
    flatPrice({ paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'] }),
  );
  const email = 'caller@example.com';
  const client = await newUser(url, email);
  const proposal = await pricedProposal(client, (answers) => delete answers['contact-details']);
  await reachCheckout(client, proposal);
  const sandbox = apiClient(url);
  const page = await (await browser.newContext()).newPage();
  const main = page.getByRole('main');
  const charge = () => button(staff, 'Charge £100.05').click();
  const token = staff.getByLabel('Card token');

  await test.step('the purchase', async () => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await becomeDemoAdmin(staff, url);
    await actFor(staff, email);
    await staff.goto(`${url}/subscription/proposal/${proposal.code}/checkout`);
    await expect(staff.getByText("We'll email the customer a link")).toBeVisible();
    await checkScreen(staff, 'phone-checkout');
    await button(staff, 'Take £100.05 by phone').click();
    await token.fill('4242424242424242');
    await giveCallersDetails(staff, '1988-07-15');
    await expect(phoneModal(staff)).toContainText('Invalid token format');
    await token.fill(await cardToken(url, '4000 0000 0000 9995'));
    await charge();
    await expect(phoneModal(staff)).toContainText("This isn't the policyholder's date of birth");
    await giveCallersDetails(staff);
    await charge();
    await expect(phoneModal(staff).getByRole('alert')).toHaveText(
      'The card was declined. (insufficient_funds)',
    );
    await checkScreen(staff, 'phone-declined', { codes: ['(insufficient_funds)'] });

    const opened = context.waitForEvent('page');
    await staff.getByRole('link', { name: /^Get a test token/ }).click();
    const tool = await opened;
    await button(tool, 'Issue a token').click();
    await tool.locator('output').click();
    await tool.keyboard.press('ControlOrMeta+C');
    await checkScreen(tool, 'card-tokens');
    await tool.close();
    await button(staff, 'Paste').click();
    await expect(token).toHaveValue(/^tok_/);
    await charge();
    await expectBought(staff);
  });

  const policy = `${url}/subscription/policy/${(await proposal.read()).policyId}`;
  const [{ accountId }] = (await client.get('/api/customerAccounts')).body;

  await test.step('staff cannot set up the Direct Debit, but read the ledger', async () => {
    await staff.goto(`${policy}/billing`);
    await button(staff.getByRole('alert'), 'Set up a Direct Debit').click();
    await expect(staff.getByRole('dialog')).toContainText(
      'You are not authorised to perform this action.',
    );
    await staff.getByRole('dialog').press('Escape');
    await link(staff, 'Finance').click();
    await expect(staff.getByRole('row', { name: /^Stripe/ })).toHaveText('Stripe£100.05');
    await checkScreen(staff, 'finance');
  });

  await test.step('the e-mailed link leads to a Direct Debit', async () => {
    const mail = (await sandbox.get('/sandbox/inbox')).body.find(({ subject }) =>
      subject.startsWith('Set up your Direct Debit'),
    );
    await page.goto(/http\S+direct-debit/.exec(mail.text)![0]);
    await enterCode(page, email);
    await expect(main).toContainText('The Direct Debit Guarantee');
    await checkScreen(page, 'direct-debit');
    await button(page, 'Enter bank details').click();
    await button(page, 'Set up Direct Debit').click();
    await expect(main).toContainText('account ending 11');
    await expect(page).toHaveURL(`${policy}/billing`);
    await expect(link(page, 'Finance')).toHaveCount(0);
    await expect(page.getByText('Billing day', { exact: true })).toHaveCount(0);
  });

  await test.step('a cancelled mandate is replaced from home', async () => {
    await sandbox.post('/sandbox/mandates/cancel', { accountId });
    await expect
      .poll(async () => (await client.get('/api/customerAccounts')).body[0].paymentMethod.status)
      .toBe('CANCELLED');
    await passDays(36);
    await page.goto(url);
    await expect(main.getByRole('alert')).toHaveText([/£100\.05 to pay/, /no Direct Debit/]);
    await checkScreen(page, 'home-alerts');
    await button(page, 'Pay now').click();
    await giveCard(page);
    await expect(page.getByText("We've received your payment")).toBeVisible();
    await button(page, 'Set up a Direct Debit').click();
    await button(page, 'Set up Direct Debit').click();
    await expect(page.getByText('Your Direct Debit is set up.')).toBeVisible();
    await expect(page).toHaveURL(`${url}/`);
    await expect(main.getByRole('alert')).toHaveCount(0);
  });

  await test.step('bills and the payment day', async () => {
    await link(page, 'Billing').click();
    await expect(page.getByRole('region', { name: 'Latest bill' })).toContainText('Settled£100.05');
    await expect(page.getByRole('region', { name: 'Next bill estimate' })).toContainText(
      'Upcoming£100.05',
    );
    await button(page, 'Change your payment day').click();
    await expect(page.getByRole('option', { name: /^\d/ })).toHaveCount(28);
    await page.getByRole('combobox').selectOption({ label: '2nd' });
    await checkScreen(page, 'payment-day');
    await button(page, 'Confirm payment day').click();
    await expect(main).toContainText('The 2nd of each month');
    await checkScreen(page, 'billing');
    await link(page, 'View bill').click();
    await expect(page.getByRole('row').last()).toHaveText(/carried forward.*£0\.00/);
    await expect(page.getByRole('heading', { name: 'Bill 2' })).toBeFocused();
    await expect(main).toContainText(/Payment \d\d \w{3} \d{4} · [^£]*−£100\.05/);
    await checkScreen(page, 'statement');
  });

  await test.step('staff move the billing day', async () => {
    await link(staff, 'Billing').click();
    await button(staff, 'Change the billing day').click();
    await staff.getByRole('combobox').selectOption({ label: '31st' });
    await button(staff, 'Confirm billing day').click();
    await expect(staff.getByRole('main')).toContainText('Billing dayThe 31st of each month');
  });

  await test.step('staff settle a card payment that failed', async () => {
    await link(page, 'Back to billing').click();
    await expect(page).toHaveTitle('Billing | Halden');
    await button(page, 'Pay by card instead').click();
    await giveCard(page, '4000 0000 0000 0341');
    await expect(main).toContainText('Visa ending 0341');
    await passDays(58);
    await staff.goto(`${policy}/billing`);
    await button(staff, 'Pay now').waitFor();
    await checkScreen(staff, 'billing-arrears');
    await button(staff, 'Pay now').click();
    await token.fill(await cardToken(url));
    await giveCallersDetails(staff);
    // As if the sum had changed since the button was drawn.
    await staff.route(
      '**/moto/settle/*',
      (route) => route.continue({ postData: { ...route.request().postDataJSON(), amount: 1 } }),
      { times: 1 },
    );
    await staff.getByRole('button', { name: /^Charge £/ }).click();
    await expect(staff.getByRole('dialog')).toContainText('so nothing was taken');
    await staff.getByRole('button', { name: /^Charge £/ }).click();
    await expect(staff.getByText('The payment has been taken.')).toBeVisible();
    await expect(button(staff, 'Pay now')).toHaveCount(0);
  });

  await test.step('staff take payment for a change to a policy that was paid at once', async () => {
    const second = await pricedProposal(client, (answers) => delete answers['contact-details']);
    await second.change({
      changeType: 'SELECT_PAYMENT_SCHEDULE',
      paymentScheduleType: 'SINGLE_PAYMENT',
    });
    const { policyId } = await buy(client, second, 'CARD');
    const { body } = await policyCalls(client, policyId).adjust({
      changeType: 'ADD_COVER',
      coverCode: 'excess_assist',
    });
    await staff.goto(`${url}/subscription/policy/${policyId}/add-ons/review/${body.adjustmentId}`);
    await staff.getByRole('button', { name: /^Pay £/ }).click();
    await token.fill(await cardToken(url));
    await giveCallersDetails(staff);
    await staff.getByRole('button', { name: /^Charge £/ }).click();
    await expect(staff).toHaveURL(/\/result$/);
    expect((await client.get(`/api/policyAdjustments/${body.adjustmentId}`)).body.confirmed).toBe(
      true,
    );
  });
});
