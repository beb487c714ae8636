import { addDays } from '#foundation/calendar.ts';
import { newUser, pricedProposal } from '../../support/api-client.ts';
import { policyholder } from '../../support/policy.ts';
import { stepsFor } from '../../support/purchase.ts';
import { actFor, adminBar, becomeDemoAdmin, findCustomer } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { modal, named, newEmail, pounds } from '../support/purchase-steps.ts';
import { enterCode } from '../support/sign-in-steps.ts';
import { button, choose, expectHeading, link, question, typeDate } from '../support/steps.ts';

test('an admin signs in, finds a customer, works on their file and creates another', async ({
  page,
  server,
}) => {
  const sam = await policyholder(server.url, undefined, { email: newEmail() });
  const referred = await pricedProposal(
    sam.client,
    (answers) => delete answers['contact-details'],
    'referred',
  );
  const unmatched = await pricedProposal(sam.client, (answers) => {
    delete answers['contact-details'];
    named('Unmatched')(answers);
  });
  await stepsFor(sam.client, unmatched).identity();
  const email = newEmail();
  const permissions = [
    'action:view-referrals',
    'action:record-claims',
    'action:settle-claims',
    'action:clear-checks',
    'action:export-data',
    'action:correct-claims',
    'action:write-notes',
    'action:erase-data',
  ];
  await newUser(server.url, email, ['access:impersonate', ...permissions]);

  await page.goto('/admin');
  await expectHeading(page, 'Unauthorised');
  await checkScreen(page, 'admin-unauthorised');
  await button(page, 'Sign in').click();
  await enterCode(page, email, adminBar(page));
  await expectHeading(page, 'Work queue');
  await expect(page.getByRole('region', { name: /cookie/i })).toHaveCount(0);
  await findCustomer(page, sam.policyNumber);
  await expect(page.getByText('Customers found: 1')).toBeVisible();
  await checkScreen(page, 'admin-search');
  await actFor(page, sam.email);
  await expect(adminBar(page)).toContainText(sam.email);
  await expect(page.getByRole('heading', { name: 'Why it was referred' })).toBeVisible();

  await button(page, 'Record a claim').click();
  await choose(page, 'What happened?', 'Theft');
  await typeDate(page, 'When did it happen?', referred.today);
  await checkScreen(page, 'admin-claim');
  await button(page, 'Record claim').click();
  await page.getByRole('button', { name: /^Settle claim/ }).click();
  await checkScreen(page, 'admin-settle');
  await button(page.getByRole('dialog'), 'Settle').click();
  await expect(modal(page, 'Settle claim')).toHaveCount(0);
  await expect(page.getByText('Settled', { exact: true }).first()).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Claims' })).toBeFocused();

  await button(page, 'Record a claim').click();
  await choose(page, 'What happened?', 'Glass damage');
  await typeDate(page, 'When did it happen?', referred.today);
  await button(page, 'Record claim').click();
  await expect(modal(page, 'Is this a separate incident?')).toContainText('is already recorded');
  await checkScreen(page, 'admin-duplicate-claim');
  await button(page, "Yes, it's separate").click();
  await expect(page.getByRole('button', { name: /^Withdraw claim/ })).toHaveCount(2);
  await page
    .getByRole('button', { name: /^Withdraw claim/ })
    .first()
    .click();
  await page.getByLabel('Why is it being withdrawn?').fill('Told twice');
  await button(page.getByRole('dialog'), 'Withdraw claim').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  // The list is fetched again after the dialog has closed.
  const correct = page.getByRole('button', { name: /^Correct claim/ });
  await expect(correct).toHaveCount(1);
  await correct.click();
  await choose(page, 'What happened?', 'Glass damage');
  await page.getByLabel('Why is it being corrected?').fill('Misheard');
  await checkScreen(page, 'admin-correct-claim');
  await button(page, 'Save correction').click();
  await button(page, 'Add a note').click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Will ring back on Friday');
  await button(page, 'Save note').click();
  const latest = page.getByRole('region', { name: 'Timeline' }).getByRole('listitem').first();
  await expect(latest).toContainText(`Will ring back on FridayBy ${email} for Sam Tarrow`);
  await expect(page.getByText('“Ledger” needs the permission access:finance.')).toBeVisible();
  await checkScreen(page, 'admin-customer');

  const opening = page.context().waitForEvent('page');
  await link(page, 'Audit trail').click({ modifiers: ['ControlOrMeta'] });
  const newTab = await opening;
  await expect(adminBar(newTab)).toContainText(sam.email);
  await newTab.close();

  await button(page, 'Erase their data').click();
  await expect(modal(page, 'Erase their data')).toContainText('Kept while there is cover');
  await checkScreen(page, 'admin-erase');
  await page.keyboard.press('Escape');

  await button(page, 'Clear this check').click();
  await checkScreen(page, 'admin-clear-check');
  await page.keyboard.press('Escape');

  await link(page, 'Audit trail').click();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'Added a note',
    'Corrected a claim',
    'Withdrew a claim',
    'Recorded a claim',
    'Settled a claim',
    'Recorded a claim',
    "Opened the customer's records",
  ]);
  await checkScreen(page, 'admin-audit');

  await button(page, 'Finish').click();
  await link(page, 'Create a customer').click();
  await page.getByLabel('First name').fill('Nia');
  await page.getByLabel('Last name').fill('Bevan');
  await page.getByLabel('Email address').fill(sam.email);
  await button(page, 'Create customer').click();
  await expect(page.getByText('This address already has an account').first()).toBeVisible();
  await checkScreen(page, 'admin-new-customer');
  await page.getByLabel('Email address').fill(newEmail());
  await button(page, 'Create customer').click();
  await expectHeading(page, 'Nia Bevan');
  await link(page, 'Open their home page').click();
  await button(page, 'Get a quote').click();
  await expectHeading(page, 'Before we begin');

  await link(page, 'Customer file').click();
  await button(page, 'Erase their data').click();
  await page.getByText('The customer has asked for this').click();
  await button(page, 'Erase for good').click();
  await expect(page.getByText('Everything has been erased')).toBeVisible();
  await button(page, 'Continue').click();
  await expect(adminBar(page)).not.toContainText('Acting for');
});

test('an admin backdates a change over a later one, and the customer sees who made it', async ({
  page,
  ownServer,
}) => {
  const { url, passDays } = await ownServer();
  const sam = await policyholder(url);
  const { today: inception } = await sam.read();
  await passDays(20);
  await sam.change({ changeType: 'ADD_COVER', coverCode: 'legal_expenses' });
  await passDays(20);

  await becomeDemoAdmin(page, url);
  await actFor(page, sam.policyNumber);
  await page.goto(`${url}/subscription/policy/${sam.policyId}/management/section/your-car`);
  await expect(page.getByText('This change takes effect immediately')).toBeVisible();
  await button(page, 'Choose the date').click();
  const dialog = modal(page, 'Effective date');
  await choose(dialog, 'When should the change take effect?', 'Another date');
  for (const [day, message] of [
    ['2027-02-30', 'Please enter a valid date'],
    [addDays(inception, -1), 'Change cannot take effect before inception'],
    [addDays(inception, 400), 'Change cannot take effect after next renewal'],
    [addDays(inception, 80), 'Change cannot take effect more than 30 days in advance'],
  ]) {
    await typeDate(dialog, 'Date of the change', day);
    await button(dialog, 'Use this date').click({ force: true });
    await expect(question(dialog, 'Date of the change')).toContainText(message);
    await expect(button(dialog, 'Use this date')).toBeInViewport({ ratio: 1 });
    await expect(dialog.locator('.cf-review-bar')).toBeInViewport({ ratio: 1 });
  }
  await checkScreen(page, 'admin-effective-date');
  await choose(dialog, 'When should the change take effect?', 'From inception');
  await button(dialog, 'Use this date').click();
  await page.getByLabel('How far is the car driven').fill('20000');
  await page.reload();
  await expect(page.getByText(/^This change takes effect from/)).toBeVisible();
  await checkScreen(page, 'admin-dated-section');
  await button(page, 'Review changes').click();
  await expect(page.getByText("they're backdated to")).toBeVisible();
  await expect(page.locator('.proration dl > div')).toHaveCount(4);
  await checkScreen(page, 'admin-backdated-review');
  await button(page, 'Confirm changes').click();
  await expectHeading(page, 'Your changes are confirmed');

  const [rerated, backdated] = (await sam.client.get(`/api/policies/${sam.policyId}/history`)).body;
  expect([rerated.type, backdated.by]).toEqual(['RERATED', 'STAFF']);
  await expect(
    page.getByText(`add ${pounds(backdated.prorataPremium)} to your next bill`),
  ).toBeVisible();
  await link(page, 'Back to your policy').click();
  await expect(page.getByText('Changed for you')).toHaveCount(2);
  await checkScreen(page, 'admin-history');
  await page.goto(`${url}/subscription/policy/${sam.policyId}/management/section/your-car`);
  await expect(page.getByText('This change takes effect immediately')).toBeVisible();
});
