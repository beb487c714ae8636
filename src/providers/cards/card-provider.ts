import type { DashboardRefund, Refund, RefundRequest } from '../refund.ts';
import type { RawWebhook } from '../webhook.ts';

export interface CheckoutRequest {
  /** Ours, stored before the call. It is the idempotency key, and comes back in webhooks. */
  reference: string;
  email: string;
  successUrl: string;
  cancelUrl: string;
  /** In pence. Without it, the page only saves a card. */
  charge?: { amount: number; name: string; description: string; statementDescriptor: string };
  currency: string;
  /** Keep the card for later payments without the customer. */
  saveCard: boolean;
  /** There is no page. Staff take the card by phone, and `chargeToken` pays. */
  byPhone?: boolean;
}

/** A card that a phone-capture tool has given to the provider, with where its bills are sent. */
export interface PhoneCard {
  token: string;
  postalCode: string;
  /** Two letters. */
  country: string;
}

export interface SavedCard {
  customerId: string;
  paymentMethodId: string;
  brand: string;
  last4: string;
}

export interface CardCheckout {
  sessionId: string;
  status: 'open' | 'complete' | 'expired';
  /** The hosted page, while it is open. */
  url?: string;
  /** Present once the money has been taken. The currency is in upper case. */
  payment?: { paymentId: string; amount: number; currency: string };
  /** Present once a card has been saved. */
  card?: SavedCard;
  /** Why the last token did not pay: the bank's reason, or `authentication_required`. */
  declineCode?: string;
}

export interface SavedCardCharge extends Pick<SavedCard, 'customerId' | 'paymentMethodId'> {
  /** Ours, stored before the call. Each is charged once, so each attempt needs its own. */
  reference: string;
  /** In pence. */
  amount: number;
  currency: string;
  description: string;
  statementDescriptor?: string;
}

export interface CardPayment {
  paymentId: string;
  /** One that was SETTLED becomes FAILED when all of it is charged back, and SETTLED again if we win. */
  status: 'PENDING' | 'SETTLED' | 'FAILED';
  /** The pence that are charged back, while that is only part of it. */
  disputed?: number;
  /** The code is the bank's reason for declining, or `charged_back`. It is not for customers. */
  failure?: { code: string; canRetry: boolean };
}

/** A checkout's id is our reference. A payment's or a refund's is the provider's. */
export interface CardEvent {
  resource: 'checkout' | 'payment' | 'refund';
  id: string;
}

/** The provider has said no to this card or amount, and would again. A fault of our account is an outage. */
export class CardRefused extends Error {
  override readonly name = 'CardRefused';
}

/**
 * Every call rejects with ProviderUnavailable when there is no usable answer, and is safe to repeat
 * with the same arguments. Opening a checkout, charging and refunding may reject with CardRefused.
 */
export interface CardProvider {
  openCheckout(request: CheckoutRequest): Promise<CardCheckout>;
  readCheckout(sessionId: string): Promise<CardCheckout>;
  /** Closes the page if it is still open, and gives the outcome, which may be that it was paid. */
  closeCheckout(sessionId: string): Promise<CardCheckout>;
  /** Undefined for one that does not exist, or has been used. */
  readToken(token: string): Promise<{ issuedAt: Date } | undefined>;
  /** Pays a checkout that was opened `byPhone`. A decline leaves it open. A token works only once. */
  chargeToken(sessionId: string, card: PhoneCard): Promise<CardCheckout>;
  /** Charges a card without its holder. A decline is a FAILED payment, and not a rejection. */
  chargeSaved(charge: SavedCardCharge): Promise<CardPayment>;
  readPayment(paymentId: string): Promise<CardPayment>;
  /** May also reject with RefundPostponed. */
  refund(request: RefundRequest): Promise<Refund>;
  readRefund(refundId: string): Promise<Refund>;
  /** Undefined if we asked for it. */
  readDashboardRefund(refundId: string): Promise<DashboardRefund | undefined>;
  /** What to read again. Events repeat and come in any order. Throws InvalidSignature. */
  readWebhook(webhook: RawWebhook): CardEvent[];
}
