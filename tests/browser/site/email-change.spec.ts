import { newUser } from '../../support/api-client.ts';
import { mailedCode } from '../../support/sign-in/sign-in-client.ts';
import { actFor, becomeDemoAdmin } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { newEmail } from '../support/purchase-steps.ts';
import { signIn } from '../support/sign-in-steps.ts';
import { button, expectHeading, link } from '../support/steps.ts';

test('a customer changes their e-mail address with a code', async ({ page, server }) => {
  const email = newEmail();
  await signIn(page, newEmail());
  await page.goto('/account');
  await link(page, 'Update Email address').click();
  await page.getByLabel('New email address').fill(email);
  await checkScreen(page, 'change-email');
  await button(page, 'Send my code').click();
  await expectHeading(page, 'Check your email');
  await page.reload();
  const code = page.getByRole('textbox', { name: 'Code' });
  await code.fill('12345');
  await code.press('Enter');
  await expect(code).toHaveAccessibleDescription(/That code isn't right/);
  await checkScreen(page, 'change-email-code');
  await code.fill(await mailedCode(server.url, email));
  await code.press('Enter');
  await expectHeading(page, 'Your account');
  await expect(page.getByText(email, { exact: true })).toBeVisible();
});

test('staff change it with a note', async ({ page, server }) => {
  const [lost, email] = [newEmail(), newEmail()];
  await newUser(server.url, lost);
  await becomeDemoAdmin(page);
  await actFor(page, lost);
  await button(page, 'Change email address').click();
  await page.getByLabel('New email address').fill(email);
  await page
    .getByLabel('how did you identify')
    .fill('Lost mailbox. Gave date of birth and postcode');
  await checkScreen(page, 'admin-change-email');
  await button(page, 'Change the address').click();
  await expect(page.getByRole('definition').filter({ hasText: email })).toHaveText(email);
});
