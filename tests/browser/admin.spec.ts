import { newUser, pricedProposal } from '../support/api-client.ts';
import { policyholder } from '../support/policy.ts';
import { actFor, adminBar, findCustomer } from './admin-steps.ts';
import { checkScreen } from './check-screen.ts';
import { expect, test } from './fixtures.ts';
import { modal, newEmail } from './purchase-steps.ts';
import { enterCode } from './sign-in-steps.ts';
import { button, choose, expectHeading, link, typeDate } from './steps.ts';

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
  const email = newEmail();
  const permissions = ['action:view-referrals', 'action:record-claims', 'action:settle-claims'];
  await newUser(server.url, email, ['access:impersonate', ...permissions]);

  await page.goto('/admin');
  await expectHeading(page, 'Unauthorised');
  await checkScreen(page, 'admin-unauthorised');
  await button(page, 'Sign in').click();
  await enterCode(page, email, adminBar(page));
  await expectHeading(page, 'Impersonate a customer');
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
  await button(page.getByRole('dialog'), 'Settle').click();
  await expect(modal(page, 'Settle claim')).toHaveCount(0);
  await expect(page.getByText('Settled', { exact: true })).toBeVisible();
  await checkScreen(page, 'admin-customer');

  await link(page, 'Audit trail').click();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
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
  await page.getByLabel('Email address').fill(newEmail());
  await button(page, 'Create customer').click();
  await expectHeading(page, 'Nia Bevan');
  await link(page, 'Open their home page').click();
  await button(page, 'Get a quote').click();
  await expectHeading(page, 'Before we begin');
});
