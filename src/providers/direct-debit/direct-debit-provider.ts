import type { DashboardRefund, Refund, RefundRequest } from '../refund.ts';
import type { RawWebhook } from '../webhook.ts';

export interface MandateRequest {
  /** Ours, stored before the call. It is the idempotency key. */
  reference: string;
  description: string;
  customer: { email: string; firstName?: string; lastName?: string; companyName?: string };
  successUrl: string;
  cancelUrl: string;
}

export interface Mandate {
  mandateId: string;
  status: 'PENDING_CUSTOMER_APPROVAL' | 'ACTIVE' | 'CANCELLED';
  accountHolderName: string;
  bankName: string;
  accountNumberEnding: string;
}

export interface DebitPayment {
  paymentId: string;
  /** None is final: a bank can report late or charge back, and a chargeback or a failure can be undone. */
  status: 'PENDING' | 'SETTLED' | 'FAILED';
  chargeDate: string;
  /** Why it is FAILED. A cancelled one never reached the bank. */
  failure?: 'failed' | 'cancelled' | 'charged_back';
}

export interface DebitEvent {
  resource: 'request' | 'mandate' | 'payment' | 'refund';
  id: string;
}

/** The provider has answered, and will not collect: the mandate is inactive, say. */
export class DebitRefused extends Error {
  override readonly name = 'DebitRefused';
}

/** Every call rejects with ProviderUnavailable when there is no usable answer, and is safe to repeat. */
export interface DirectDebitProvider {
  requestMandate(request: MandateRequest): Promise<{ requestId: string; url: string }>;
  /** The mandate that a request led to, or undefined until the customer has finished. */
  readRequest(requestId: string): Promise<Mandate | undefined>;
  readMandate(mandateId: string): Promise<Mandate>;
  /** Stops a mandate, and its payments that have not yet gone to the bank. */
  cancelMandate(mandateId: string): Promise<void>;
  /** The amount is in pence. Rejects with DebitRefused. */
  collect(request: {
    mandateId: string;
    amount: number;
    currency: string;
    description: string;
    reference: string;
    /** The day to charge on. Without it, or if it is too soon, the first day possible. */
    chargeDate?: string;
  }): Promise<DebitPayment>;
  readPayment(paymentId: string): Promise<DebitPayment>;
  /** Stops a payment unless it has gone to the bank, and gives how it then stands. */
  cancelPayment(paymentId: string): Promise<DebitPayment>;
  /** Gives back some or all of a SETTLED payment. Rejects with DebitRefused or RefundPostponed. */
  refund(request: RefundRequest): Promise<Refund>;
  readRefund(refundId: string): Promise<Refund>;
  /** Undefined if we asked for it. */
  readDashboardRefund(refundId: string): Promise<DashboardRefund | undefined>;
  /** What to read again. Events repeat and come in any order. Throws InvalidSignature. */
  readWebhook(webhook: RawWebhook): DebitEvent[];
}
