// Between our payments and refunds and Stripe's PaymentIntents, Disputes and Refunds.
import type Stripe from 'stripe';
import type { CardPayment, CardRefund, SavedCardCharge } from './card-provider.ts';
import { stripeSdk } from './stripe-client.ts';
import { descriptorSuffix } from './stripe-session.ts';

// The card schemes forbid trying these again, or only the cardholder can get past them.
const finalDeclines = [
  'lost_card',
  'stolen_card',
  'fraudulent',
  'expired_card',
  'authentication_required',
];

// An inquiry (warning_*) moves no money, and a dispute that is won gives it back.
const withdrawing = ['needs_response', 'under_review', 'lost'];

const refundStatuses: Record<string, CardRefund['status']> = {
  succeeded: 'SETTLED',
  failed: 'FAILED',
  canceled: 'FAILED',
};

export function chargeParameters(charge: SavedCardCharge): Stripe.PaymentIntentCreateParams {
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

export function describePayment(
  { id: paymentId, status, last_payment_error: error }: Stripe.PaymentIntent,
  disputes: readonly Stripe.Dispute[] = [],
): CardPayment {
  if (disputes.some((dispute) => withdrawing.includes(dispute.status))) {
    return { paymentId, status: 'FAILED', failure: { code: 'charged_back', canRetry: false } };
  }
  if (status === 'succeeded') return { paymentId, status: 'SETTLED' };
  if (status === 'processing') return { paymentId, status: 'PENDING' };
  const code = error?.decline_code ?? error?.code ?? status;
  return {
    paymentId,
    status: 'FAILED',
    failure: { code, canRetry: !finalDeclines.includes(code) },
  };
}

export function describeRefund({ id, status }: Stripe.Refund): CardRefund {
  return { refundId: id, status: refundStatuses[status ?? ''] ?? 'PENDING' };
}
