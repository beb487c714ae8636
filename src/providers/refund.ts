// What a refund is, by card or by Direct Debit.

export interface RefundRequest {
  paymentId: string;
  /** In pence. */
  amount: number;
  /** Ours, stored before the call. Each is refunded once, however often it is asked for. */
  reference: string;
  /** The provider's ids for this payment's other refunds that we know of. */
  otherRefundIds?: readonly string[];
}

export interface Refund {
  refundId: string;
  status: 'PENDING' | 'SETTLED' | 'FAILED';
}

/** No refund was made, but one can be later: the payment is too recent, say, or our balance is short. */
export class RefundPostponed extends Error {
  override readonly name = 'RefundPostponed';
}

export interface ListedRefund extends Refund {
  amount: number;
  reference?: string;
}

/** One that carries no reference of ours, and so was made by staff in the provider's dashboard. */
export interface DashboardRefund extends Refund {
  paymentId: string;
  amount: number;
}

/** The refund if it is already made: by an earlier try, or by staff in the provider's dashboard. */
export function alreadyMade(
  { reference, amount, otherRefundIds = [] }: RefundRequest,
  listed: readonly ListedRefund[],
): Refund | undefined {
  const byStaff = listed.filter(
    (one) => !one.reference && one.status !== 'FAILED' && !otherRefundIds.includes(one.refundId),
  );
  const made =
    listed.find((one) => one.reference === reference) ??
    byStaff.find((one) => one.amount === amount);
  return made && { refundId: made.refundId, status: made.status };
}
