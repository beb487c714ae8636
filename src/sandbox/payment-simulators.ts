import type { Database } from '#server/db/database.ts';
import { listOf, shape, type Api } from '#server/http/api.ts';
import { cardPage } from './cards/hosted-page.ts';
import { listCardPayments } from './cards/payments.ts';
import { stripeSigner, stripeSimulator } from './cards/simulator.ts';
import { createWebhooks } from './controls/webhooks.ts';
import { stepsOf } from './simulation.ts';

const stripe = { secretKey: 'sk_test_sandbox', webhookSecret: 'whsec_sandbox' };
const goCardless = { accessToken: 'sandbox', webhookSecret: 'sandbox' };

export function paymentSettings(loopback: string): Record<string, string> {
  return {
    STRIPE_URL: `${loopback}/sandbox/stripe`,
    STRIPE_SECRET_KEY: stripe.secretKey,
    STRIPE_WEBHOOK_SECRET: stripe.webhookSecret,
    GOCARDLESS_URL: `${loopback}/sandbox/gocardless`,
    GOCARDLESS_ACCESS_TOKEN: goCardless.accessToken,
    GOCARDLESS_WEBHOOK_SECRET: goCardless.webhookSecret,
  };
}

/** Cards and Direct Debit: their APIs, their hosted pages, their webhooks and the controls. */
export async function simulatePayments(
  sandbox: Api,
  db: Database,
  loopback: string,
): Promise<void> {
  const webhooks = createWebhooks(db, loopback, {
    stripe: stripeSigner(stripe.webhookSecret),
    goCardless: () => ({}),
  });
  sandbox.addHook('onClose', () => webhooks.close());

  const cards = stepsOf('stripe', db, webhooks);
  await sandbox.register(stripeSimulator, { ...stripe, run: cards, prefix: '/stripe' });
  await sandbox.register(cardPage, { run: cards });

  const sent = { 200: listOf(shape('SandboxWebhook')) };
  sandbox.get('/webhooks', { schema: { response: sent } }, () => webhooks.list());
  sandbox.post(
    '/webhooks/deliver',
    { schema: { body: shape('SandboxDelivery'), response: sent } },
    async ({ body }) => {
      await webhooks.deliver(body);
      return webhooks.list();
    },
  );

  const taken = { 200: listOf(shape('SandboxPayment')) };
  sandbox.get('/payments', { schema: { response: taken } }, () => listCardPayments(db));
}
