// Reloads, second tabs and replies that never arrive.
import type { Page } from '@playwright/test';
import { apiClient, priceOf } from '../../support/api-client.ts';
import { policyholder } from '../../support/policy.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import * as buy from '../support/purchase-steps.ts';
import { signIn } from '../support/sign-in-steps.ts';
import * as steps from '../support/steps.ts';

const { button, choose, continueTo, expectHeading, link, question, yearsAgo } = steps;

/** What every box, list and tick on the page holds. */
const shown = (page: Page) =>
  page
    .locator('.cf-form :is(input, select, .cf-confirmed, .cf-summary)')
    .evaluateAll((all) =>
      all.map((one: any) =>
        /radio|checkbox/.test(one.type) ? one.checked : (one.value ?? one.textContent),
      ),
    );

async function reload(page: Page) {
  await page.getByRole('heading', { level: 1 }).focus();
  const before = await shown(page);
  await page.reload();
  await expect.poll(() => shown(page)).toEqual(before);
}

/** Each write reaches the server, and its first reply is dropped. Gives the keys of each address. */
async function loseReplies(page: Page, pattern = '**/api/**') {
  const sent: { write: string; key?: string }[] = [];
  await page.route(pattern, async (route) => {
    const request = route.request();
    if (request.method() === 'GET') return route.fallback();
    const write = `${request.method()} ${new URL(request.url()).pathname}`;
    const key = request.headers()['idempotency-key'];
    // A session that was never heard of is simply asked for again.
    const isSession = write === 'POST /api/session';
    const isRepeat = sent.some((each) => (isSession ? each.write === write : each.key === key));
    sent.push({ write, key });
    if (isRepeat) return route.fallback();
    await route.fetch();
    return route.abort();
  });
  return sent;
}

test('a policy is bought with a reload in every section and a lost reply on every write', async ({
  page,
  server,
}) => {
  test.slow();
  const email = buy.newEmail();
  const payments = await buy.watchPayments(server.url);
  const sent = await loseReplies(page);
  const retry = button(page.getByRole('dialog'), 'Try again');
  /** Presses "Try again" for as long as it takes to get there. */
  async function retryUntil(arrived: ReturnType<Page['locator']>) {
    await expect(retry).toBeVisible();
    await expect(async () => {
      if (await retry.isVisible()) await retry.click({ timeout: 1000 });
      await expect(arrived).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  }
  async function press(name: string, heading: string | RegExp) {
    await button(page, name).click();
    await retryUntil(page.getByRole('heading', { level: 1, name: heading }));
  }

  await page.goto('/');
  await button(page, 'Reject').click();
  await press('Get a quote', 'Before we begin');
  await page.getByLabel('due for renewal').selectOption({ label: 'Not applicable' });
  await reload(page);
  await page.getByLabel('I confirm that my car').check();
  await press('Start my quote', 'Tell us about your car');

  const plate = page.getByRole('textbox', { name: "What's the registration?" });
  await plate.fill('AB1');
  await reload(page);
  await steps.answerCar(page);
  await reload(page);
  await press('Continue', 'Tell us about yourself');

  await page.getByLabel('First name').fill('Si');
  await question(page, 'Date of birth').getByLabel('Day', { exact: true }).fill('1');
  await page.getByRole('combobox', { name: 'home address' }).fill('M1');
  await reload(page);
  await page.getByRole('combobox', { name: 'home address' }).clear();
  await steps.answerAboutYou(page, { firstName: 'Siân', lastName: "O'Tarrow", age: 40 });
  await steps.addConviction(page);
  await choose(page, 'accidents, claims or losses', 'Yes');
  await page.getByRole('button', { name: /^Add claim/ }).click();
  await choose(page, 'What happened?', 'Accident');
  await reload(page);
  await choose(page, 'Who was at fault?', 'Not at fault');
  await steps.typeDate(page, 'When did it happen?', yearsAgo(3));
  await choose(page, 'affect the no-claims discount', 'No');
  await button(page, 'Confirm claim').click();
  await press('Continue', 'Will anyone else drive the car?');

  await link(page, 'Add a driver').click();
  await page.getByLabel('related to you').selectOption({ label: 'Son or daughter' });
  await reload(page);
  await steps.answerDriver(page, { firstName: 'Alx', lastName: 'Tarrow', age: 30 });
  // Here the reload comes between the lost reply and a corrected second try.
  await button(page, 'Save driver').click();
  await expect(retry).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('First name')).toHaveValue('Alx');
  await page.getByLabel('First name').fill('Alex');
  await press('Save driver', 'Will anyone else drive the car?');
  await page.reload();
  await continueTo(page, 'How can we reach you?');

  await page.getByLabel('Email address').fill(email);
  await reload(page);
  await page.getByLabel('Phone number').fill('07700 900123');
  await press('Continue', 'Shape your cover');
  await choose(page, 'years of no-claims discount', '2');
  await reload(page);
  await choose(page, 'How did you earn it?', 'My own policy');
  await choose(page, 'voluntary excess', '£100');
  await press('Continue', 'Choose your start date');
  await question(page, 'When should your cover start?').getByRole('radio').first().check();
  await reload(page);
  await press('Get my quote', "Siân, here's your quote");

  await page.reload();
  await button(page, 'Continue').click();
  await page.getByLabel('These details match').check();
  await press('Confirm and continue', buy.headings.addOns);
  for (const addOn of ['Legal expenses', 'Excess assist']) {
    await question(page, addOn).getByText('No, thanks').click();
    await retry.click();
  }
  await continueTo(page, buy.headings.account);
  await reload(page);
  await press('Continue', buy.headings.summary);
  await page.reload();
  await buy.acceptTerms(page);
  await retryUntil(page.getByRole('heading', { level: 1, name: buy.headings.payment }));
  await page.reload();
  await button(page, 'Set up Direct Debit').click();
  await retryUntil(page.getByLabel('Account holder name'));
  await page.getByLabel('Account holder name').fill('Successful Payer');
  await button(page, 'Set up Direct Debit').click();
  await retryUntil(buy.payButton(page));
  await buy.payButton(page).click();
  await retryUntil(page.getByLabel('Card number'));
  await buy.giveCard(page);
  await page.addLocatorHandler(retry, () => retry.click(), { noWaitAfter: true });
  await buy.expectBought(page);

  expect(sent.filter(({ key }) => !key)).toEqual([]);
  const token = await page.evaluate(() => localStorage.getItem('coverform.anonymousToken'));
  const proposals = (await apiClient(server.url, token!).get('/api/proposals')).body;
  expect(proposals).toMatchObject([{ status: 'POLICY' }]);
  expect(await payments()).toMatchObject([{ taken: priceOf(proposals[0]) }]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Tarrow');

  const { accessToken } = (await apiClient(server.url).post('/sandbox/users', { email })).body;
  const owner = apiClient(server.url, accessToken);
  const policies = (await owner.get('/api/policies')).body;
  expect(policies).toHaveLength(1);
  const policy = (await owner.get(`/api/policies/${policies[0].policyId}`)).body;
  const { quote } = policy.currentPolicyVersion;
  expect(quote).toMatchObject({
    startDate: policy.today,
    voluntaryExcess: 100,
    requestedOptionalCovers: [],
    insuredAssets: [{ data: { vrn: 'AB12CDE', annualMileage: 8000, noClaimsDiscount: 2 } }],
    insuredProfiles: [
      {
        firstName: 'Siân',
        lastName: "O'Tarrow",
        data: {
          email,
          dateOfBirth: yearsAgo(40),
          address: { postalCode: 'M1 1AE' },
          drivingLicence: {
            convictions: [{ code: { code: 'SP30' }, convictionDate: yearsAgo(2) }],
          },
          vehicleClaimsHistory: [{ date: yearsAgo(3) }],
        },
      },
      { firstName: 'Alex', lastName: 'Tarrow', data: { dateOfBirth: yearsAgo(30) } },
    ],
  });
});

test('a reload while the first step is being made gives that one quote', async ({
  page,
  server,
}) => {
  await page.goto('/');
  await loseReplies(page, '**/api/proposals');
  await page.goto('/subscription');
  await expect(button(page.getByRole('dialog'), 'Try again')).toBeVisible();
  await page.reload();
  await expectHeading(page, 'Before we begin');
  const token = await page.evaluate(() => localStorage.getItem('coverform.anonymousToken'));
  expect((await apiClient(server.url, token!).get('/api/proposals')).body).toHaveLength(1);
});

test("an older tab keeps the other's conviction, and is shown an answer that both changed", async ({
  page,
  context,
  server,
}) => {
  const quote = await buy.openQuote(page, server.url);
  await link(page, 'About you').click();
  await page.getByLabel('Last name').fill('Older');
  await page.getByLabel('First name').fill('Samuel');
  const other = await context.newPage();
  await other.goto(page.url());
  await steps.addConviction(other);
  await other.getByLabel('Last name').fill('Newer');
  await button(other, 'Update my quote').click();
  await expect(steps.priceOn(other)).toBeVisible();

  await button(page, 'Update my quote').click();
  const both = question(page, 'changed somewhere else');
  await expect(both).toContainText(/Newer.*Older/);
  await expect(both).toBeFocused();
  await checkScreen(page, 'conflict');
  await button(page, 'Keep what I typed').click();
  await expect(page.getByLabel('Last name')).toBeFocused();
  await button(page, 'Update my quote').click();
  await expect(steps.priceOn(page)).toBeVisible();
  expect((await quote.read()).quote.insuredProfiles[0]).toMatchObject({
    firstName: 'Samuel',
    lastName: 'Older',
    data: { drivingLicence: { convictions: [{ code: { code: 'SP30' } }] } },
  });
});

test('a change to a policy outlives its review and a reload, until it is discarded', async ({
  page,
  server,
}) => {
  const { email, policyId } = await policyholder(server.url, undefined, { email: buy.newEmail() });
  await signIn(page, email);
  await page.goto(`/subscription/policy/${policyId}`);
  const edit = page.getByRole('button', { name: /registration/i });
  const plate = page.getByRole('dialog').getByRole('textbox');
  const review = () => page.getByRole('dialog').locator('[type="submit"]').click();
  await edit.click();
  await plate.fill('SAM 1');
  await review();
  await expect(link(page, 'Edit changes')).toBeVisible();
  await page.reload();
  await link(page, 'Edit changes').click();
  await expect(plate).toHaveValue('SAM 1');
  await review();
  await page.getByRole('link', { name: /^Discard/ }).click();
  await edit.click();
  await expect(plate).toHaveValue('AB12 CDE');
});

test('a reload while the token is being renewed stays signed in', async ({ page }) => {
  await signIn(page, buy.newEmail());
  await page.evaluate(() => {
    const user = JSON.parse(localStorage.getItem('coverform.user')!);
    localStorage.setItem('coverform.user', JSON.stringify({ ...user, expires_at: 1 }));
  });
  const renewed = new Promise((done) => {
    void page.route('**/auth/token', async (route) => done((await route.fetch()).status()), {
      times: 1,
    });
  });
  await page.reload();
  expect(await renewed).toBe(200);
  await page.reload();
  await expectHeading(page, 'Hello');
});
