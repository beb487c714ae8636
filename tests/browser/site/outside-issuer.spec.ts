import { dataFolder } from '../../support/running/data-folder.ts';
import { startOutsideIssuer } from '../../support/sign-in/outside-issuer.ts';
import { spawnServer } from '../../support/running/server-process.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { accountMenu, signOut } from '../support/sign-in-steps.ts';
import { button, expectHeading, link } from '../support/steps.ts';

test('an outside issuer refuses with reasons, then signs a customer in', async ({ page }) => {
  const outside = await startOutsideIssuer();
  const server = await spawnServer({ COVERFORM_DATA: await dataFolder(), ...outside.settings });
  try {
    outside.state.refusal = { error: 'access_denied', error_description: 'Call 0123 to unlock' };
    await page.goto(`${server.url}/sign-in`);
    const failed = page.getByRole('dialog', { name: 'Sign-in failed' });
    await expect(failed).toBeVisible();
    await expect(page.getByText('0123')).toHaveCount(0);

    outside.state.refusal = { error: 'unauthorized', error_description: 'user is blocked' };
    await button(failed, 'Sign in').click();
    await expectHeading(page, 'Your account is locked');
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(2);
    await expect(link(page, 'Get in touch')).toBeVisible();
    await checkScreen(page, 'sign-in-refused');

    const person = { sub: 'google|1', email: 'gil@example.com', connection: 'google-oauth2' };
    Object.assign(outside.state, { refusal: undefined, person });
    await button(page, 'Sign in again').click();
    await expectHeading(page, 'Please verify your email address');

    outside.state.person = {
      ...person,
      email_verified: true,
      given_name: 'Gil',
      family_name: 'Roe',
    };
    await button(page, 'Sign in again').click();
    await expectHeading(page, 'Hello, Gil');
    await expect(accountMenu(page)).toHaveText('GR');
    await accountMenu(page).click();
    await expect(page.getByText('Signed in with Google')).toBeVisible();
    await page.keyboard.press('Escape');
    // This issuer has no sign-out address of its own.
    await signOut(page);
  } finally {
    outside.close();
    await server.stop();
  }
});
