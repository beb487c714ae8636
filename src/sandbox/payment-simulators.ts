import type { LocalDate } from '#foundation/calendar.ts';
import type { SandboxPayment } from '#schemas/generated/api.ts';
import { listOf, shape, type Api, type Database, type Jobs } from '#server/platform/index.ts';
import { openDisputesDue } from './cards/disputes.ts';
import { cardPage } from './cards/hosted-page.ts';
import { listCardPayments } from './cards/payments.ts';
import { createRefund } from './cards/refunds.ts';
import { stripeSigner, stripeSimulator } from './cards/simulator.ts';
import { tokenPage } from './cards/token-page.ts';
import { accountRoutes } from './controls/account-routes.ts';
import { reversalRoutes } from './controls/payment-routes.ts';
import { createWebhooks, type Webhooks } from './controls/webhooks.ts';
import { nextDiaryDay } from './diary.ts';
import { advanceDebits, settleDebitsDue } from './direct-debit/bank.ts';
import { mandatePage } from './direct-debit/hosted-page.ts';
import { listDebitPayments } from './direct-debit/payments.ts';
import { goCardlessSigner, goCardlessSimulator } from './direct-debit/simulator.ts';
import { stepsOf, type RunStep } from './simulation.ts';

const stripe = { secretKey: 'sk_test_sandbox', webhookSecret: 'whsec_sandbox' };
const goCardless = { accessToken: 'sandbox', webhookSecret: 'sandbox' };

export interface PaymentSimulators {
  settings: Record<string, string>;
  mount(sandbox: Api, jobs: Jobs): Promise<void>;
  /** Lets the bank do what it would have done by now. */
  passDay(now: Date): Promise<void>;
  /** As staff would in the card provider's dashboard. */
  refundByHand(now: Date, paymentId: string, amount: number): Promise<unknown>;
  nextBusyDay(): Promise<LocalDate | undefined>;
  finishWebhooks(): Promise<boolean>;
  close(): Promise<void>;
}

function webhookRoutes(sandbox: Api, webhooks: Webhooks, jobs: Jobs): void {
  const response = { 200: listOf(shape('SandboxWebhook')) };
  sandbox.get('/webhooks', { schema: { response } }, () => webhooks.list());
  sandbox.post(
    '/webhooks/deliver',
    { schema: { body: shape('SandboxDelivery'), response } },
    async ({ body }) => {
      await webhooks.deliver(body);
      await jobs.finish();
      return webhooks.list();
    },
  );
}

function paymentRoutes(sandbox: Api, db: Database, debits: RunStep): void {
  const list = async (): Promise<SandboxPayment[]> => [
    ...(await listCardPayments(db)),
    ...(await listDebitPayments(db)),
  ];
  const response = { 200: listOf(shape('SandboxPayment')) };
  sandbox.get('/payments', { schema: { response } }, list);
  sandbox.post(
    '/payments/advance',
    { schema: { body: shape('SandboxAdvance'), response } },
    async ({ visit, body }) => {
      await debits(visit.now, (step) => advanceDebits(step, body.paymentId));
      return list();
    },
  );
}

/** Cards and Direct Debit: their APIs, their hosted pages, their webhooks and the controls. */
export function openPaymentSimulators(db: Database, loopback: string): PaymentSimulators {
  const webhooks = createWebhooks(db, loopback, {
    stripe: stripeSigner(stripe.webhookSecret),
    goCardless: goCardlessSigner(goCardless.webhookSecret),
  });
  const cards = stepsOf('stripe', db, webhooks);
  const debits = stepsOf('goCardless', db, webhooks);
  return {
    settings: {
      STRIPE_URL: `${loopback}/sandbox/stripe`,
      STRIPE_SECRET_KEY: stripe.secretKey,
      STRIPE_WEBHOOK_SECRET: stripe.webhookSecret,
      GOCARDLESS_URL: `${loopback}/sandbox/gocardless`,
      GOCARDLESS_ACCESS_TOKEN: goCardless.accessToken,
      GOCARDLESS_WEBHOOK_SECRET: goCardless.webhookSecret,
    },
    async mount(sandbox, jobs) {
      await sandbox.register(stripeSimulator, { ...stripe, run: cards, prefix: '/stripe' });
      await sandbox.register(cardPage, { run: cards });
      await sandbox.register(tokenPage, { run: cards });
      await sandbox.register(goCardlessSimulator, {
        ...goCardless,
        run: debits,
        prefix: '/gocardless',
      });
      await sandbox.register(mandatePage, { run: debits });
      webhookRoutes(sandbox, webhooks, jobs);
      paymentRoutes(sandbox, db, debits);
      reversalRoutes(sandbox, cards, debits);
      accountRoutes(sandbox, db, debits);
    },
    async passDay(now) {
      await debits(now, settleDebitsDue);
      await cards(now, openDisputesDue);
    },
    refundByHand: (now, paymentId, amount) =>
      cards(now, (step) =>
        createRefund(
          step,
          new URLSearchParams({ payment_intent: paymentId, amount: String(amount) }),
        ),
      ),
    nextBusyDay: () => nextDiaryDay(db),
    finishWebhooks: () => webhooks.finish(),
    close: () => webhooks.close(),
  };
}
