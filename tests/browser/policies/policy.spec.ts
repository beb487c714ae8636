import type { Page } from '@playwright/test';
import { newVisitor, pricedProposal, startProposal } from '../../support/api-client.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyholder } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { withUpsell } from '../../support/sales-config.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { enterCode } from '../support/sign-in-steps.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const tabBar = (page: Page) => page.getByRole('navigation', { name: 'Policy pages' });
const tabs = (page: Page) => tabBar(page).getByRole('link');
const pathOf = ({ policyId }) => `/subscription/policy/${policyId}`;
const inDays = (days: number) => (answers) => {
  const start = Date.parse(answers['start-date'].startDate) + days * 86_400_000;
  answers['start-date'].startDate = new Date(start).toISOString().slice(0, 10);
};

test('a customer finds their policies, reads one, and cancels it from a later date', async ({
  page,
  server,
}) => {
  test.slow();
  const email = 'policy-page@example.com';
  const pending = await policyholder(server.url, inDays(5), { email });
  const active = await policyholder(server.url, undefined, { email, example: 'young-driver' });
  await active.change({ changeType: 'ADD_COVER', coverCode: 'excess_assist' });
  await startProposal(active.client);
  const main = page.getByRole('main');

  await test.step('home', async () => {
    await page.goto('/sign-in');
    await enterCode(page, email);
    await expect(page.getByRole('tab')).toHaveText(['Policies (2)', 'Quotes (1)']);
    const cards = page.getByRole('tabpanel').getByRole('listitem');
    await expect(cards).toHaveText([/^Active.*Cover from/, /^Starts soon.*Cover starts on/]);
    await expect(cards.first().getByRole('link')).toHaveText([
      'Manage policy',
      'Documents',
      'Billing',
      'Claims',
    ]);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await checkScreen(page, 'home-policies');
    await page.getByRole('tab', { name: 'Quotes (1)' }).click();
    await expect(cards).toHaveText([/In progress/]);
    await page.getByRole('tab', { name: 'Policies (2)' }).click();
    await link(page, 'Manage policy').first().click();
  });

  await test.step('details, history and auto-renewal', async () => {
    await expect(tabs(page)).toHaveText(['Policy details', 'Documents', 'Billing', 'Claims']);
    await expect(page.getByRole('region', { name: 'History' }).getByRole('listitem')).toHaveText([
      /^Policy changedBy you.*Excess assist.*charged for the change/,
      /^Policy boughtBy you/,
    ]);
    await expect(main).toContainText('Young driver excess');
    await expect(main).not.toContainText('End date');
    for (const [name, section] of [
      [/^Change\W+Car$/i, /section\/your-car$/],
      [/^Change\W+Drivers$/i, /section\/additional-drivers$/],
    ])
      await expect(page.getByRole('link', { name })).toHaveAttribute('href', section!);
    await checkScreen(page, 'policy-details');
    await button(page, 'Turn off auto-renewal').click();
    await expect(main).toContainText(/End date.*Auto-renewal is off/);
    expect((await active.read()).policyDetail.autoRenewalEnabled).toBe(false);
  });

  await test.step('the tabs fold into a dropdown on a phone', async () => {
    const viewport = page.viewportSize()!;
    await page.setViewportSize({ width: 360, height: 740 });
    await expect(tabs(page)).toHaveCount(0);
    await tabBar(page).getByRole('button').click();
    await link(page, 'Billing').click();
    await expect(main).toContainText('CardVisa ending 4242');
    await page.setViewportSize(viewport);
    await checkScreen(page, 'policy-billing');
  });

  await test.step('Standard cancellation', async () => {
    await link(page, 'Policy details').click();
    await link(page, 'Cancel your policy').click();
    await expect(button(page, 'Continue')).toHaveAttribute('aria-disabled', 'true');
    await page.getByRole('radio', { name: 'Other' }).check();
    const details = page.getByPlaceholder('Please share more details');
    await details.fill('x'.repeat(1001));
    await page.getByRole('radio', { name: 'On a later date' }).check();
    await expect(details).toHaveAttribute('aria-invalid', 'true');
    await details.fill('Moving abroad');
    const days = page.locator('.cf-calendar').getByRole('radio');
    await expect(days).toHaveCount(30);
    await days.nth(9).check();
    await checkScreen(page, 'cancel');
    await button(page, 'Continue').click();
    await button(page, 'Change my answers').click();
    await expect(details).toHaveValue('Moving abroad');
    await button(page, 'Continue').click();
    await expect(main).toContainText(/Cover endsAt 00:00 on .*days that you won't use/);
    await checkScreen(page, 'cancel-confirm');

    await active.change({ changeType: 'REMOVE_COVER', coverCode: 'excess_assist' });
    await button(page, 'Cancel my policy').click();
    await expect(page.getByRole('alert')).toContainText('Unable to confirm your changes');
    await expect(main).not.toContainText('Excess assist');
    await button(page, 'Cancel my policy').click();
    await expect(main).toContainText(/Your cover ends on \d\d \w+ \d{4}, at 00:00/);
    await expect(page.getByRole('dialog')).toContainText('How easy was it to cancel');
    await button(page, 'Not now').click();
    await checkScreen(page, 'cancel-done');
    const history = await active.client.get(`/api/policies/${active.policyId}/history`);
    expect(history.body[0].reason).toBe('Other: Moving abroad');
    await link(page, 'View policy').click();
    await expect(tabs(page)).toHaveText(['Documents', 'Billing', 'Claims']);
    await expect(link(page, 'Cancel your policy')).toHaveCount(0);
    await checkScreen(page, 'policy-ending');
  });

  await test.step('a policy that has not started is not taken up', async () => {
    await page.goto(pathOf(pending));
    await expect(tabs(page)).toHaveText(['Policy details', 'Documents', 'Billing', 'Claims']);
    await page.goto(`${pathOf(pending)}/cancel/confirm`);
    await page.getByRole('radio', { name: "I've found a better price" }).check();
    await button(page, 'Continue').click();
    await expect(main).toContainText("Your cover won't start");
    await button(page, 'Cancel my policy').click();
    await expect(heading(page)).toHaveText('Your policy is cancelled');
    await page.goto(`${pathOf(pending)}/cancel`);
    await expect(page).toHaveURL(pathOf(pending));
    await expect(tabs(page)).toHaveText(['Billing']);
  });

  await test.step('the other endings', async () => {
    const policy = await pending.read();
    const openAs = async (policyStatus: string) => {
      const { cover } = policy.standing;
      const json = {
        ...policy,
        policyDetail: { ...policy.policyDetail, policyStatus },
        standing: {
          ...policy.standing,
          cover: { ...cover, keyDate: { event: 'ended', at: cover.endsAt } },
        },
      };
      await page.route(`**/api/policies/${pending.policyId}`, (route) => route.fulfill({ json }));
      await page.goto(`${pathOf(pending)}/billing/unknown`);
    };
    for (const status of ['CANCELLED', 'LAPSED']) {
      await openAs(status);
      await expect(page).toHaveURL(`${pathOf(pending)}/billing`);
      await expect(tabs(page)).toHaveText(['Billing', 'Claims']);
      await expect(main).toContainText('Cover ended at');
    }
    const [account] = (
      await active.client.get(`/api/customerAccounts?policyNumber=${active.policyNumber}`)
    ).body;
    const paymentMethod = { type: 'BACS_DEBIT', status: 'CANCELLED' };
    const owing = { stage: 'OVERDUE', overdue: 1250, toPay: 1250, hasMethod: false };
    const json = [{ ...account, paymentMethod, standing: { ...account.standing, ...owing } }];
    await page.route('**/api/customerAccounts', (route) => route.fulfill({ json }));
    await page.goto('/');
    await expect(main.getByRole('alert')).toHaveText([/£12\.50 to pay/, /no Direct Debit/]);
    await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveText([
      /Cover ends at/,
      /not taken up/,
    ]);
    await checkScreen(page, 'home-alerts');
  });
});

test('with management off and the CoolingOff rule, a policy can only be cancelled back to its start', async ({
  page,
  ownServer,
}) => {
  test.slow();
  const { url } = await ownServer({
    ...flatTariff([], { cancellation: { rule: 'CoolingOff', start: 'Bind', days: 14 } }),
    'halden/brand.json': (brand) => (brand.features = { management: false }),
  });
  const sam = await policyholder(url);
  const main = page.getByRole('main');
  await page.goto(`${url}${pathOf(sam)}/management`);
  await enterCode(page, sam.email);
  await expect(heading(page)).toHaveText("We can't find that page");
  await checkScreen(page, 'policy-not-found');
  await link(page, 'Go to your policy').click();
  await expect(main).toContainText(/£50\.00 a month.*Included as standard/);
  await expect(page.getByRole('link', { name: /^Change/ })).toHaveCount(0);

  const policy = await sam.read();
  const json = { ...policy, cancellation: { ...policy.cancellation, blockedByClaim: true } };
  await page.route(`**/api/policies/${sam.policyId}`, (route) => route.fulfill({ json }), {
    times: 1,
  });
  await page.goto(`${url}${pathOf(sam)}/cancel`);
  await expect(heading(page)).toHaveText('Please talk to us to cancel');
  await checkScreen(page, 'cancel-blocked');
  await page.reload();

  await expect(page.getByRole('alert')).toContainText('will become uninsured');
  await expect(page.getByRole('radio', { name: 'Immediately' })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Other' }).check();
  await button(page, 'Continue').click();
  await expect(page.getByRole('region', { name: 'Your refund' })).toContainText(
    'Total refund £50.00',
  );
  await expect(page.getByRole('alert')).toContainText('will become uninsured');
  await checkScreen(page, 'cooling-off-confirm');
  await button(page, 'Cancel my policy').click();
  await expect(heading(page)).toHaveText('Your policy is cancelled');
  await expect(main).toContainText('Your refund is £50.00');
  expect((await sam.read()).policyDetail.policyStatus).toBe('VOIDED');
  await page.goto(url);
  await expect(page.getByRole('listitem').filter({ hasText: sam.policyNumber })).toContainText(
    'not taken up',
  );
  await expect(page.getByRole('tab')).toHaveCount(0);
  await link(page, 'View policy').click();
  await expect(tabs(page)).toHaveText(['Billing']);
});

test("a visitor's policy offers its upgrade, and is cancelled at once", async ({
  page,
  ownServer,
}) => {
  const { url } = await ownServer(withUpsell());
  const visitor = await newVisitor(url);
  const bought = await buy(visitor, await pricedProposal(visitor));
  await page.goto(`${url}${pathOf(bought)}`);
  await enterCode(page, 'sam.tarrow@example.com');
  await expect(link(page, 'See the upgrade')).toBeVisible();
  await checkScreen(page, 'policy-upsell');
  await link(page, 'See the upgrade').click();
  await expect(page.getByRole('main')).toContainText('£1,080.00');

  await page.goto(`${url}${pathOf(bought)}/cancel`);
  await page.getByRole('radio', { name: "I've found a better price" }).check();
  await page.getByRole('radio', { name: 'Immediately' }).check();
  await button(page, 'Continue').click();
  await expect(page.getByRole('region', { name: 'Your refund' })).toContainText('£100.05');
  await button(page, 'Cancel my policy').click();
  await expect(heading(page)).toHaveText('Your policy is cancelled');
  await page.goto(`${url}${pathOf(bought)}`);
  await expect(tabs(page)).toHaveText(['Billing', 'Claims']);
  await expect(link(page, 'See the upgrade')).toHaveCount(0);
});
