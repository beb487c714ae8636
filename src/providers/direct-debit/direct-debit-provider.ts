import type { RawWebhook } from '../webhook.ts';

export interface MandateRequest {
  /** Ours, stored before the call. It is the idempotency key. */
  reference: string;
  description: string;
  customer: { email: string; firstName?: string; lastName?: string };
  successUrl: string;
  cancelUrl: string;
}

export interface Mandate {
  mandateId: string;
  status: 'PENDING_CUSTOMER_APPROVAL' | 'ACTIVE' | 'CANCELLED';
  bankName: string;
  accountNumberEnding: string;
}

export interface DebitPayment {
  paymentId: string;
  status: 'PENDING' | 'SETTLED' | 'FAILED';
  chargeDate: string;
}

export interface DebitEvent {
  resource: 'request' | 'mandate' | 'payment';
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
  /** The amount is in pence. Rejects with DebitRefused. */
  collect(request: {
    mandateId: string;
    amount: number;
    currency: string;
    description: string;
    reference: string;
  }): Promise<DebitPayment>;
  readPayment(paymentId: string): Promise<DebitPayment>;
  /** What to read again. Events repeat and come in any order. Throws InvalidSignature. */
  readWebhook(webhook: RawWebhook): DebitEvent[];
}
