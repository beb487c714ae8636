import {
  alreadyMade,
  RefundPostponed,
  type DashboardRefund,
  type Refund,
  type RefundRequest,
} from '../refund.ts';
import { DebitRefused } from './direct-debit-provider.ts';
import type { GoCardlessClient } from './gocardless-client.ts';
import { describeRefund } from './gocardless-replies.ts';

export async function sendRefund(api: GoCardlessClient, request: RefundRequest): Promise<Refund> {
  const { paymentId, amount, reference } = request;
  // Read before the list, so that a refund made in between spoils the total that we confirm.
  const payment = await api.read('payments', paymentId);
  const total = Number(payment.required('amount_refunded')) + amount;
  const listed = (await api.refundsOf(paymentId)).map((refund) => ({
    ...describeRefund(refund),
    amount: Number(refund.required('amount')),
    reference: refund.part('metadata').text('reference'),
  }));
  const made = alreadyMade(request, listed);
  if (made) return made;
  const fields = {
    amount,
    total_amount_confirmation: total,
    metadata: { reference },
    links: { payment: paymentId },
  };
  try {
    return describeRefund(await api.create('refunds', fields, `refund-${reference}`));
  } catch (error) {
    // Not all of its reasons are documented, so any is taken to pass unless the sum can never fit.
    const isHopeless = total > Number(payment.required('amount'));
    if (!(error instanceof DebitRefused) || isHopeless) throw error;
    throw new RefundPostponed(error.message);
  }
}

export async function readDashboardRefund(
  api: GoCardlessClient,
  refundId: string,
): Promise<DashboardRefund | undefined> {
  const refund = await api.read('refunds', refundId);
  if (refund.part('metadata').text('reference')) return undefined;
  const paymentId = refund.part('links').required('payment');
  return { ...describeRefund(refund), paymentId, amount: Number(refund.required('amount')) };
}
