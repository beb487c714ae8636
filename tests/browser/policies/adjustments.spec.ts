import type { Page } from '@playwright/test';
import { apiClient, car, person, readExample } from '../../support/api-client.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyholder } from '../../support/policy.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { giveCard, modal, newEmail, pounds } from '../support/purchase-steps.ts';
import { answerDriver, button, choose, expectHeading, link, question } from '../support/steps.ts';

/** Buys a policy, and signs the browser in as its holder. */
async function holdPolicy(page: Page, origin: string, alter?: (answers: any) => void) {
  const sam = await policyholder(origin, alter, { email: newEmail() });
  await page.context().addCookies([{ name: 'cookieConsent', value: 'false', url: origin }]);
  await page.addInitScript((user) => localStorage.setItem('coverform.user', JSON.stringify(user)), {
    access_token: sam.client.token,
    profile: { email: sam.email },
  });
  const open = (path: string) => page.goto(`${origin}/subscription/policy/${sam.policyId}${path}`);
  return { ...sam, open, quote: async () => (await sam.read()).currentPolicyVersion.quote };
}

const mileage = (page: Page) => page.getByLabel('How far is the car driven');
const difference = (page: Page, label: string) => page.locator('.difference', { hasText: label });
const submit = (page: Page) => button(page, 'Review changes').click();

async function review(page: Page) {
  await submit(page);
  await expectHeading(page, 'Review your changes');
}

async function confirm(page: Page) {
  await button(page, 'Confirm changes').click();
  await expectHeading(page, 'Your changes are confirmed');
}

function newDriver(firstName: string, lastName = 'Tarrow') {
  const { address: _a, homeOwnership: _h, ...driver } = readExample().answers['about-you'];
  const answers = { ...driver, relationshipToInsured: 'Other', firstName, lastName };
  return [
    { changeType: 'ADD_PROFILE', profileCode: 'p1' },
    ...Object.entries(answers).map(([path, value]) => person(path, value, 'p1')),
  ];
}

test('a policyholder changes their car and add-ons, and a change that cannot be covered cancels', async ({
  page,
  server,
}) => {
  const sam = await holdPolicy(page, server.url);
  await sam.open('/management');
  await expectHeading(page, 'What would you like to change?');
  await expect(link(page, 'Start date')).toHaveCount(0);
  await expect(link(page, 'Voluntary excess')).toHaveCount(0);
  await expect(link(page, 'No-claims discount')).toHaveCount(0);
  await checkScreen(page, 'management');

  await link(page, 'Policyholder').click();
  await page.getByRole('button', { name: /^First name/ }).click();
  await expect(modal(page, "This can't be changed online")).toContainText('some proof');
  await checkScreen(page, 'read-only');
  await button(page, 'Close').click();
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await submit(page);
  await expect(page.getByText("You haven't changed anything")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  const menus = (await page.locator('.navigation').boundingBox())!;
  expect((await page.locator('.snackbar p').boundingBox())!.y).toBeGreaterThan(
    menus.y + menus.height,
  );
  expect(posts).toEqual([]);

  await link(page, 'Back').click();
  await link(page, 'Your car').click();
  await mileage(page).fill('20000');
  await expect(page.getByText(/^Check that it belongs to the car/)).toBeVisible();
  await checkScreen(page, 'management-section');
  await review(page);
  await link(page, 'Edit changes').click();
  await expect(mileage(page)).toHaveValue(/^20,?000$/);
  await choose(page, 'parked overnight', 'Carport');
  await review(page);
  await expect(difference(page, 'Yearly mileage')).toContainText(
    'Before 8,000 milesAfter 20,000 miles',
  );
  await expect(page.locator('.difference')).toHaveCount(2);
  await checkScreen(page, 'adjustment-review');
  const reviewUrl = page.url();
  await confirm(page);
  await expect(modal(page, 'How did we do?')).toContainText('change your policy');
  await button(page, 'Not now').click();
  const [{ prorataPremium }] = (await sam.client.get(`/api/policies/${sam.policyId}/history`)).body;
  await expect(page.getByText(`add ${pounds(prorataPremium)} to your next bill`)).toBeVisible();
  await checkScreen(page, 'adjustment-result');
  await page.goto(reviewUrl);
  await expectHeading(page, 'Your car');
  await expect(mileage(page)).toHaveValue(/^20,?000$/);

  await sam.open('');
  await button(page, 'Edit registration').click();
  await modal(page, 'Change your registration').getByRole('textbox').fill('sam 1');
  await checkScreen(page, 'policy-registration');
  await review(page);
  await expect(page.locator('.difference')).toHaveText(/Before AB12 CDEAfter SAM 1$/);
  await confirm(page);
  await link(page, 'Back to your policy').press('Enter');
  await expect(page.getByRole('definition').filter({ hasText: /^SAM 1$/ })).toBeVisible();

  await sam.open('/add-ons');
  await choose(page, 'Legal expenses', 'Add it');
  await checkScreen(page, 'policy-add-ons');
  await review(page);
  await expect(page).toHaveURL(/add-ons\/review\//);
  await sam.change(car('annualMileage', 9000));
  await button(page, 'Confirm changes').click();
  await expect(modal(page, 'Unable to confirm your changes')).toBeVisible();
  await checkScreen(page, 'adjustment-gone');
  await link(page, 'Back to your changes').click();
  await choose(page, 'Legal expenses', 'Add it');
  await review(page);
  await confirm(page);
  expect((await sam.quote()).coverOptions.filter(({ active }) => active)).toMatchObject([
    { coverGroup: 'legal_expenses' },
  ]);

  const { body: invalid } = await sam.adjust(car('vrn', null));
  await sam.open(`/management/section/your-car/adjustment/${invalid.adjustmentId}`);
  await expectHeading(page, "We can't make this change online");
  await link(page, 'Edit changes').click();

  await choose(page, 'Has the car been modified?', 'Yes');
  await submit(page);
  await expectHeading(page, "We can't cover this change");
  await expect(
    page.getByText(/Your refund is £\d+\.\d\d, and goes back to the way you paid/),
  ).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Confirming this change cancels your policy');
  await button(page, 'Confirm and cancel my policy').press('Enter');
  await expect(page.getByText('Please tick the box')).toBeVisible();
  await checkScreen(page, 'adjustment-referral');
  await page.getByLabel('I understand that my policy will be cancelled').check();
  await button(page, 'Confirm and cancel my policy').click();
  await expect(page).toHaveURL(/cancellation-confirmation$/);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/cancelled/i);
  expect((await sam.read()).policyDetail.policyStatus).toBe('CANCELLED');
});

test('driveaway cover has a notice beside the price, and an outage can be tried again', async ({
  page,
  server,
}) => {
  const sam = await holdPolicy(page, server.url);
  const driveaway = { ...(await sam.read()), kind: 'DRIVEAWAY' };
  await page.route(`**/api/policies/${sam.policyId}`, (route) =>
    route.fulfill({ json: driveaway }),
  );
  await page.route('**/commit', (route) => route.fulfill({ status: 503, json: {} }), { times: 1 });
  const { body: drawn } = await sam.adjust(car('annualMileage', 20_000));
  await sam.open(`/management/section/your-car/adjustment/${drawn.adjustmentId}`);
  await expect(page.getByText('This changes your driveaway cover only')).toBeVisible();
  await expect(page.locator('.proration')).toContainText(`Extra to pay${pounds(drawn.amountDue)}`);
  await button(page, 'Confirm changes').click();
  await expect(modal(page, "We couldn't confirm your changes just now")).toBeVisible();
  await button(page, 'OK').click();
  await confirm(page);
});

test('before cover starts, drivers come and go from its start, and the start can move', async ({
  page,
  server,
}) => {
  const { now } = (await apiClient(server.url).get('/sandbox/clock')).body;
  const startDate = new Date(Date.parse(now) + 5 * 86_400_000).toISOString().slice(0, 10);
  const sam = await holdPolicy(page, server.url, (answers) => {
    answers['start-date'].startDate = startDate;
  });
  const drivers = '/management/section/additional-drivers';

  const { body: refused } = await sam.adjust(...newDriver('Kit', 'Watchlisted'));
  await sam.open(`${drivers}/adjustment/${refused.adjustmentId}`);
  await button(page, 'Confirm changes').click();
  await expect(page.getByText('due to restrictions we were unable')).toBeVisible();
  await checkScreen(page, 'adjustment-refused');

  for (const name of ['Ann', 'Ben', 'Cal']) await sam.change(...newDriver(name));
  await sam.open(drivers);
  await link(page, 'Add a driver').click();
  await page.getByLabel('related to you').selectOption({ label: 'Son or daughter' });
  await answerDriver(page, { firstName: 'Robin', lastName: 'Tarrow', age: 24 });
  await review(page);
  await page.goBack();
  await expect(page.getByLabel('First name')).toHaveValue('Robin');
  await review(page);
  await expect(page.getByText('they take effect when your cover starts on')).toBeVisible();
  await expect(page.locator('.differences')).toHaveText(/^Robin TarrowDriverAdded/);
  await checkScreen(page, 'adjustment-new-driver');
  await confirm(page);
  await expect(page.getByText(/when your cover starts on \d\d \w+ \d{4}/)).toBeVisible();

  await sam.open(`${drivers}/profile`);
  await expect(page.getByText('the most we can cover')).toBeVisible();
  await expect(link(page, 'Add a driver')).toHaveCount(0);
  await checkScreen(page, 'policy-drivers');
  await link(page, 'Edit Robin Tarrow').click();
  await expect(page.getByRole('button', { name: /^First name Robin/ })).toBeVisible();
  await page.getByLabel('marital status').selectOption({ label: 'Married' });
  await review(page);
  await expect(page.locator('.differences')).toHaveText(
    /^Robin Tarrow.*Before SingleAfter Married$/,
  );
  await sam.open(drivers);
  await button(page, 'Remove Ben Tarrow').click();
  await confirm(page);
  const names = (await sam.quote()).insuredProfiles.map(({ firstName }) => firstName);
  expect(names).toEqual(['Sam', 'Ann', 'Cal', 'Robin']);

  await sam.open('/management');
  await link(page, 'Start date').click();
  await question(page, 'When should your cover start?').getByRole('radio').first().check();
  await review(page);
  await confirm(page);
  expect((await sam.read()).policyDetail.policyStatus).toBe('ACTIVE');
});

test('on a single payment a dearer change is paid by card, until the renewal window', async ({
  page,
  ownServer,
}) => {
  const miles = { when: { input: 'annualMileage', above: 10_000 }, factor: 1.24 };
  const { url, passDays } = await ownServer({
    ...flatTariff([{ id: 'miles', rows: [miles], otherwise: 1 }], {
      paymentSchedules: ['SINGLE_PAYMENT'],
    }),
    'uk-motor/sections/your-cover.json': ({ inputs }) => delete inputs.at(-1).readOnly,
  });
  // Forward to a term of 365 days, from noon on 1 March.
  const year = Math.ceil((new Date().getFullYear() + 1) / 4) * 4 + 1;
  await apiClient(url).post('/sandbox/clock', { now: `${year}-03-01T12:00:00Z` });
  const sam = await holdPolicy(page, url);
  await passDays(292);

  await sam.open('/management/section/your-car');
  await mileage(page).fill('12000');
  const since = question(page, 'When did you get the car?');
  await review(page);
  // 73 days in 365 of £744, less the same of £600.
  await expect(page.locator('.price-change')).toHaveText(/£600\.00.*£744\.00/);
  await expect(page.locator('.proration')).toHaveText(
    /73 of the 365 days.*−£120\.00.*£148\.80.*Extra to pay£28\.80/,
  );
  await checkScreen(page, 'adjustment-card');
  await button(page, 'Pay £28.80 and confirm').click();
  await giveCard(page);
  await expectHeading(page, 'Your changes are confirmed');
  await expect(page.getByText("You've paid £28.80 by card.")).toBeVisible();

  await sam.open('/excess');
  await choose(page, 'voluntary excess', '£300');
  await page.reload();
  await expect(page.getByRole('radio', { name: '£300' })).toBeChecked();
  await checkScreen(page, 'policy-excess');
  await review(page);
  await expect(page).toHaveURL(/excess\/adjustment\//);
  await confirm(page);
  expect((await sam.quote()).voluntaryExcess).toBe(300);

  await passDays(20);
  await sam.open('/management/section/your-car');
  await since.getByLabel('Year').selectOption(`${year + 1}`);
  await since.getByLabel('Month').selectOption({ label: 'February' });
  await submit(page);
  await expect(modal(page, "You don't have this car yet")).toContainText('Please come back');
  await button(page, 'OK').click();

  await passDays(30);
  await since.getByLabel('Month').selectOption({ label: 'January' });
  await submit(page);
  const inRenewal = modal(page, 'Your policy is close to its renewal date');
  await expect(inRenewal).toBeVisible();
  await sam.open('/management');
  await expect(inRenewal.getByRole('link')).toBeVisible();
  await checkScreen(page, 'adjustment-in-renewal');
});

test('a plate and a car are never kept apart without asking, and a car that cannot be covered is discarded', async ({
  page,
  server,
}) => {
  const sam = await holdPolicy(page, server.url);
  const plate = page.getByRole('textbox', { name: "What's the registration?" });
  await sam.open('/management/section/your-car');
  await plate.fill('FD68 FST');
  await expect(page.getByText('Is this still the 2023 Volvo XC40')).toBeVisible();
  await checkScreen(page, 'plate-same-car');
  await button(page, "Yes, it's the same car").click();
  await submit(page);
  await expect(plate).toHaveAccessibleDescription(/a Ford Fiesta, not a Volvo XC40/);
  await checkScreen(page, 'plate-refused');

  await plate.fill('AB12 CDE');
  await button(page, 'Change').first().click();
  for (const [list, option] of Object.entries({ Year: '2018', Make: 'Ford', Model: 'Fiesta' }))
    await page.getByLabel(list, { exact: true }).first().selectOption(option);
  await page.getByRole('radio', { name: 'ST-3' }).check();
  await button(page, 'Confirm car').click();
  await expect(plate).toHaveValue('');
  await page.reload();
  await expect(page.getByText('Is its registration AB12 CDE?')).toBeVisible();
  await checkScreen(page, 'plate-other-car');
  await button(page, 'No, enter its registration').click();
  await page.keyboard.type('FD68 FST');
  await submit(page);
  await expectHeading(page, "We can't cover this car");
  await checkScreen(page, 'adjustment-discard');
  await button(page, 'Discard this change').click();
  await expect(page).toHaveURL(new RegExp(`${sam.policyId}$`));
  await sam.open('/management/section/your-car');
  await expect(plate).toHaveValue('AB12 CDE');
});
