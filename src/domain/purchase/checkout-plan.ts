import type { Checkout, PaymentMethodType } from '#schemas/generated/api.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import type { Pence } from '../money.ts';

/** What pays for the policy after checkout. */
export const ongoingMethod: Record<CheckoutMethod, PaymentMethodType> = {
  CARD: 'CARD',
  DIRECT_DEBIT: 'BACS_DEBIT',
  DUAL: 'BACS_DEBIT',
};

export interface Basket {
  method: CheckoutMethod;
  /** The first payment, after any discount. */
  total: Pence;
  /** The least that is taken by each means. Providers have minimums, so it is never under 30p. */
  leastPayment: Record<PaymentMethodType, Pence>;
  /** More payments follow the first. */
  recurring: boolean;
  /** The buyer already has a payment method of the ongoing type. */
  hasPaymentMethod: boolean;
}

export type CheckoutPlan = Pick<
  Checkout,
  'method' | 'action' | 'amountDue' | 'needsMandate' | 'needsCard' | 'bindsAtOnce'
>;

export function planCheckout(basket: Basket): CheckoutPlan {
  const { method, total, leastPayment, recurring, hasPaymentMethod } = basket;
  const firstPaidBy = method === 'DIRECT_DEBIT' ? 'BACS_DEBIT' : 'CARD';
  const pays = total >= leastPayment[firstPaidBy];
  const collectsLater = recurring || (pays && firstPaidBy === 'BACS_DEBIT');
  const lacksMethod = collectsLater && !hasPaymentMethod;
  const savesCard = !pays && lacksMethod && method === 'CARD';
  const unpaid = savesCard ? 'SETUP' : 'BIND';
  return {
    method,
    action: pays ? 'PAY' : unpaid,
    amountDue: pays ? total : 0,
    needsMandate: lacksMethod && method !== 'CARD',
    needsCard: savesCard || (pays && firstPaidBy === 'CARD'),
    bindsAtOnce: !pays && !lacksMethod,
  };
}
