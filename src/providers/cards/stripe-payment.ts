// Between our payments and refunds and Stripe's PaymentIntents, Disputes and Refunds.
import type Stripe from 'stripe';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { requiredText } from '../read-reply.ts';
import type { Refund } from '../refund.ts';
import type { CardPayment, SavedCardCharge } from './card-provider.ts';
import { provider, stripeSdk } from './stripe-client.ts';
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

const unpaidStatuses = ['requires_payment_method', 'requires_action', 'canceled'];

// An inquiry (warning_*) moves no money, and a dispute that is won gives it back.
const withdrawing = [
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
  // A failure is charged again, so nothing is taken for one that does not say so.
  if (!unpaidStatuses.includes(status)) {
    throw new ProviderUnavailable(provider, `its status ${status} is not expected`);
  }
  const code = error?.decline_code ?? error?.code ?? status;
  const isFinal = finalDeclines.includes(code) || finalAdvice.includes(error?.advice_code ?? '');
  return { paymentId, status: 'FAILED', failure: { code, canRetry: !isFinal } };
}

export function describeRefund(refund: Stripe.Refund): Refund {
  return {
    refundId: requiredText(provider, refund, 'id'),
    status: refundStatuses[refund.status ?? ''] ?? 'PENDING',
  };
}
