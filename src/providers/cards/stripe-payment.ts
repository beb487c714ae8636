// Between our payments and refunds and Stripe's PaymentIntents, Disputes and Refunds.
import type Stripe from 'stripe';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { requiredText } from '../read-reply.ts';
import { alreadyMade, type DashboardRefund, type Refund, type RefundRequest } from '../refund.ts';
import type { CardPayment, SavedCardCharge } from './card-provider.ts';
import { createOnce, provider, stripeSdk } from './stripe-client.ts';
import { descriptorSuffix } from './stripe-session.ts';

// The card schemes forbid trying these again, or only the cardholder can get past them.
const finalDeclines = [
  'lost_card',
  'stolen_card',
  'fraudulent',
  'expired_card',
  'authentication_required',
  'pickup_card',
  'restricted_card',
  'incorrect_number',
  'invalid_account',
  'revocation_of_authorization',
  'revocation_of_all_authorizations',
  'stop_payment_order',
  'transaction_not_allowed',
];

// The bank's own advice, which it may give with any code.
const finalAdvice = ['do_not_try_again', 'confirm_card_data'];

const unpaidStatuses: Stripe.PaymentIntent.Status[] = [
  'requires_payment_method',
  'requires_action',
  'canceled',
];

// An inquiry (warning_*) moves no money, and a dispute that is won gives it back.
const withdrawing: Stripe.Dispute.Status[] = [
  'needs_response',
  'under_review',
  'lost',
  'appeal_needs_response',
  'appeal_under_review',
];

const refundStatuses: Record<string, Refund['status']> = {
  succeeded: 'SETTLED',
  failed: 'FAILED',
  canceled: 'FAILED',
};

function chargeParameters(charge: SavedCardCharge): Stripe.PaymentIntentCreateParams {
  return {
    amount: charge.amount,
    currency: charge.currency.toLowerCase(),
    customer: charge.customerId,
    payment_method: charge.paymentMethodId,
    description: charge.description || undefined,
    statement_descriptor_suffix: descriptorSuffix(charge.statementDescriptor ?? ''),
    allowed_payment_method_types: ['card'],
    off_session: true,
    confirm: true,
    metadata: { reference: charge.reference },
  };
}

/** Stripe answers a decline with an error, which holds the payment that failed. */
export function declinedIntent(error: unknown): Stripe.PaymentIntent {
  if (error instanceof stripeSdk().errors.StripeCardError && error.payment_intent) {
    return error.payment_intent;
  }
  throw error;
}

/** One that was `prevented` may have been blocked, or settled by giving the money back. */
function hasWithdrawn({ status, balance_transactions: moves }: Stripe.Dispute): boolean {
  if (status !== 'prevented') return withdrawing.includes(status);
  return moves.reduce((sum, { amount }) => sum + amount, 0) < 0;
}

function describePayment(
  { id: paymentId, status, amount, last_payment_error: error }: Stripe.PaymentIntent,
  disputes: readonly Stripe.Dispute[] = [],
): CardPayment {
  const disputed = disputes.filter(hasWithdrawn).reduce((sum, one) => sum + one.amount, 0);
  if (Number.isNaN(disputed)) throw new ProviderUnavailable(provider, 'a dispute has no amount');
  if (disputed >= amount) {
    return { paymentId, status: 'FAILED', failure: { code: 'charged_back', canRetry: false } };
  }
  if (status === 'succeeded')
    return { paymentId, status: 'SETTLED', ...(disputed > 0 && { disputed }) };
  if (status === 'processing') return { paymentId, status: 'PENDING' };
  // A failure is charged again, so nothing is taken for one that does not say so.
  if (!unpaidStatuses.includes(status)) {
    throw new ProviderUnavailable(provider, `its status ${status} is not expected`);
  }
  const code = error?.decline_code ?? error?.code ?? status;
  const isFinal = finalDeclines.includes(code) || finalAdvice.includes(error?.advice_code ?? '');
  return { paymentId, status: 'FAILED', failure: { code, canRetry: !isFinal } };
}

export function describeDashboardRefund(refund: Stripe.Refund): DashboardRefund | undefined {
  const { payment_intent: paymentId, amount, metadata } = refund;
  if (metadata?.reference || typeof paymentId !== 'string') return undefined;
  return { ...describeRefund(refund), paymentId, amount };
}

export function describeRefund(refund: Stripe.Refund): Refund {
  return {
    refundId: requiredText(provider, refund, 'id'),
    status: refundStatuses[refund.status ?? ''] ?? 'PENDING',
  };
}

const page = { limit: 100 };
const everyPage = { limit: 10_000 };

export async function readPayment(stripe: Stripe, paymentId: string): Promise<CardPayment> {
  const [intent, disputes] = await Promise.all([
    stripe.paymentIntents.retrieve(paymentId),
    stripe.disputes.list({ payment_intent: paymentId, ...page }).autoPagingToArray(everyPage),
  ]);
  return describePayment(intent, disputes);
}

/** One that a fault of Stripe's left half made says nothing of the card. */
function hasReachedBank({ status, last_payment_error: error }: Stripe.PaymentIntent): boolean {
  if (status === 'requires_payment_method' || status === 'canceled')
    return error?.type === 'card_error';
  return status !== 'requires_confirmation';
}

export function chargeSaved(stripe: Stripe, charge: SavedCardCharge): Promise<CardPayment> {
  async function find(): Promise<CardPayment | undefined> {
    const intents = await stripe.paymentIntents
      .list({ customer: charge.customerId, ...page })
      .autoPagingToArray(everyPage);
    const made = intents.find(
      (one) => one.metadata.reference === charge.reference && hasReachedBank(one),
    );
    return made && readPayment(stripe, made.id);
  }
  return createOnce(`charge-${charge.reference}`, find, async (options) =>
    describePayment(
      await stripe.paymentIntents.create(chargeParameters(charge), options).catch(declinedIntent),
    ),
  );
}

export function sendRefund(stripe: Stripe, request: RefundRequest): Promise<Refund> {
  const { paymentId, amount, reference } = request;
  async function find(): Promise<Refund | undefined> {
    const refunds = await stripe.refunds
      .list({ payment_intent: paymentId, ...page })
      .autoPagingToArray(everyPage);
    return alreadyMade(
      request,
      refunds.map((one) => ({
        ...describeRefund(one),
        amount: one.amount,
        reference: one.metadata?.reference,
      })),
    );
  }
  const parameters = { payment_intent: paymentId, amount, metadata: { reference } };
  return createOnce(`refund-${reference}`, find, async (options) =>
    describeRefund(await stripe.refunds.create(parameters, options)),
  );
}
