import { createStripeCards } from '#providers/cards/stripe.ts';
import { createGoCardlessDebits } from '#providers/direct-debit/gocardless.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ viewport: { width: 360, height: 740 } });

const returns = (origin: string) => ({
  successUrl: `${origin}/healthz?done`,
  cancelUrl: `${origin}/healthz?back`,
});

test('a declined card stays on the page, and one with 3-D Secure pays', async ({
  page,
  server,
}) => {
  const cards = createStripeCards({
    baseUrl: `${server.url}/sandbox/stripe`,
    secretKey: 'sk_test_sandbox',
    webhookSecret: 'unused',
  });
  const { url } = await cards.openCheckout({
    ...returns(server.url),
    reference: 'hosted-card',
    email: 'ada@example.com',
    currency: 'GBP',
    saveCard: true,
    charge: { amount: 4250, name: 'Cover', description: 'One month', statementDescriptor: 'Cover' },
  });
  await page.goto(url!);
  await page.getByLabel('Card number').fill('4000 0000 0000 9995');
  await page.getByRole('button', { name: 'Pay £42.50' }).click();
  await expect(page.getByRole('alert')).toContainText('insufficient funds');
  await expect(page.getByLabel('Card number')).toBeFocused();
  await checkScreen(page, 'hosted-card');

  await page.getByLabel('Card number').fill('4000 0027 6000 3184');
  await page.getByRole('button', { name: 'Pay £42.50' }).click();
  await page.getByRole('button', { name: 'Confirm' }).waitFor();
  await checkScreen(page, 'hosted-3d-secure');
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page).toHaveURL(/\?done$/);
});

test('a Direct Debit can be left, and then set up as it is filled in', async ({ page, server }) => {
  const debits = createGoCardlessDebits({
    baseUrl: `${server.url}/sandbox/gocardless`,
    accessToken: 'sandbox',
    webhookSecret: 'unused',
  });
  const { url } = await debits.requestMandate({
    ...returns(server.url),
    reference: 'hosted-mandate',
    description: 'Cover',
    customer: { email: 'ada@example.com' },
  });
  await page.goto(url);
  await checkScreen(page, 'hosted-mandate');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page).toHaveURL(/\?back$/);
  await page.goBack();
  await page.getByRole('button', { name: 'Set up Direct Debit' }).click();
  await expect(page).toHaveURL(/\?done$/);
});
