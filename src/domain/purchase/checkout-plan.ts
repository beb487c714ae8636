import type { Checkout, PaymentMethodType } from '#schemas/generated/api.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import type { Pence } from '../money.ts';

/** What pays for the policy after checkout. */
export const ongoingMethod: Record<CheckoutMethod, PaymentMethodType> = {
  CARD: 'CARD',
  DIRECT_DEBIT: 'BACS_DEBIT',
  DUAL: 'BACS_DEBIT',
};

export function ongoingMethods(methods: readonly CheckoutMethod[]): PaymentMethodType[] {
  return [...new Set(methods.map((method) => ongoingMethod[method]))];
}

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
  'method' | 'action' | 'amountDue' | 'needsMandate' | 'needsCard' | 'bindsAtOnce' | 'setsUpLater'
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

/** Staff can take a payment by card, but only the customer can sign a mandate or just save a card. */
export function planByPhone(basket: Basket): CheckoutPlan {
  const cannotDebit = basket.method === 'DIRECT_DEBIT' && !basket.hasPaymentMethod;
  const plan = planCheckout(cannotDebit ? { ...basket, method: 'DUAL' } : basket);
  const pays = plan.action === 'PAY';
  return {
    ...plan,
    // The method that was asked for is the one that the product is known to offer.
    method: basket.method,
    action: pays ? 'PAY' : 'BIND',
    needsMandate: false,
    needsCard: pays && plan.needsCard,
    setsUpLater: plan.needsMandate || plan.action === 'SETUP',
  };
}
