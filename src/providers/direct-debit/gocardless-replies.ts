// GoCardless's resources, in our words.
import type * as GoCardless from 'gocardless-nodejs';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import type { Reply } from '../read-reply.ts';
import type { Refund } from '../refund.ts';
import type { DebitPayment, Mandate } from './direct-debit-provider.ts';
import { provider } from './gocardless-client.ts';

// A new mandate takes days to become active, and payments can be made on it meanwhile.
const mandateStatuses: Record<`${GoCardless.MandateStatus}`, Mandate['status']> = {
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

const paymentStatuses: Record<`${GoCardless.PaymentStatus}`, DebitPayment['status']> = {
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

const refundStatuses: Record<`${GoCardless.RefundStatus}`, Refund['status']> = {
  created: 'PENDING',
  pending_submission: 'PENDING',
  submitted: 'PENDING',
  paid: 'SETTLED',
  cancelled: 'FAILED',
  bounced: 'FAILED',
  funds_returned: 'FAILED',
};

/** A status that we do not know is never guessed at, because money follows from it. */
function translate<Status>(theirs: string, statuses: Record<string, Status>): Status {
  const ours = statuses[theirs];
  if (!ours) throw new ProviderUnavailable(provider, `its status "${theirs}" is not known`);
  return ours;
}

export function statusOfMandate(mandate: Reply<GoCardless.Mandate>): Mandate['status'] {
  return translate(mandate.required('status'), mandateStatuses);
}

export function describePayment(payment: Reply<GoCardless.Payment>): DebitPayment {
  const status = payment.required('status');
  const failure = failures[status];
  return {
    paymentId: payment.required('id'),
    status: translate(status, paymentStatuses),
    // It may be null, which must not hide what became of the money.
    chargeDate: payment.text('charge_date') ?? payment.required('created_at').slice(0, 10),
    ...(failure && { failure }),
  };
}

export function describeRefund(refund: Reply<GoCardless.Refund>): Refund {
  return {
    refundId: refund.required('id'),
    status: translate(refund.required('status'), refundStatuses),
  };
}
