// GoCardless's resources, in our words.
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { requiredText, textAt, valueAt } from '../read-reply.ts';
import type { Refund } from '../refund.ts';
import type { DebitPayment, Mandate } from './direct-debit-provider.ts';
import { provider } from './gocardless-client.ts';

// A new mandate takes days to become active, and payments can be made on it meanwhile.
export const mandateStatuses: Record<string, Mandate['status']> = {
  pending_customer_approval: 'PENDING_CUSTOMER_APPROVAL',
  pending_submission: 'ACTIVE',
  submitted: 'ACTIVE',
  active: 'ACTIVE',
  failed: 'CANCELLED',
  cancelled: 'CANCELLED',
  expired: 'CANCELLED',
  consumed: 'CANCELLED',
  blocked: 'CANCELLED',
  suspended_by_payer: 'CANCELLED',
};

const paymentStatuses: Record<string, DebitPayment['status']> = {
  pending_customer_approval: 'PENDING',
  pending_submission: 'PENDING',
  submitted: 'PENDING',
  confirmed: 'SETTLED',
  paid_out: 'SETTLED',
  failed: 'FAILED',
  cancelled: 'FAILED',
  customer_approval_denied: 'FAILED',
  charged_back: 'FAILED',
};

const failures: Record<string, DebitPayment['failure']> = {
  failed: 'failed',
  cancelled: 'cancelled',
  customer_approval_denied: 'cancelled',
  charged_back: 'charged_back',
};

const refundStatuses: Record<string, Refund['status']> = {
  created: 'PENDING',
  pending_submission: 'PENDING',
  submitted: 'PENDING',
  paid: 'SETTLED',
  cancelled: 'FAILED',
  bounced: 'FAILED',
  funds_returned: 'FAILED',
};

export const field = (thing: unknown, name: string): string => requiredText(provider, thing, name);
export const link = (thing: unknown, name: string): string => field(valueAt(thing, 'links'), name);

/** A status that we do not know is never guessed at, because money follows from it. */
export function statusOf<Status>(thing: unknown, statuses: Record<string, Status>): Status {
  const theirs = field(thing, 'status');
  const ours = statuses[theirs];
  if (!ours) throw new ProviderUnavailable(provider, `its status "${theirs}" is not known`);
  return ours;
}

export function describePayment(payment: unknown): DebitPayment {
  const failure = failures[field(payment, 'status')];
  return {
    paymentId: field(payment, 'id'),
    status: statusOf(payment, paymentStatuses),
    // It may be null, which must not hide what became of the money.
    chargeDate: textAt(payment, 'charge_date') ?? field(payment, 'created_at').slice(0, 10),
    ...(failure && { failure }),
  };
}

export function describeRefund(refund: unknown): Refund {
  return { refundId: field(refund, 'id'), status: statusOf(refund, refundStatuses) };
}
