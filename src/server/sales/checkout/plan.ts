import { scheduleOf } from '#domain/adjustment/price-change.ts';
import { openingFees } from '#domain/billing/fees.ts';
import { firstPayment } from '#domain/credit/payments.ts';
import type { Pence } from '#domain/money.ts';
import {
  ongoingMethod,
  planByPhone,
  planCheckout,
  type CheckoutPlan,
} from '#domain/purchase/checkout-plan.ts';
import type { Checkout } from '#schemas/generated/api.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  choosableMethods,
  methodOfQuote,
  payQuoteWith,
  presentMethod,
  quoteToPay,
  type MethodRow,
} from '#server/money/index.ts';
import {
  AmountChanged,
  ApiProblem,
  found,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { refuseIfBought, withProposal, type OpenProposal } from '#server/quotes/index.ts';
import { isOnSale, requireSaleable } from '../purchase/saleable.ts';
import { outstandingSteps } from '../purchase/steps.ts';

export interface Plan extends CheckoutPlan {
  recurring: boolean;
  saved?: MethodRow;
}

/** The first of the product's methods that is wanted, or else its first. */
async function makePlan(
  db: Database,
  proposal: OpenProposal,
  { admin }: Caller,
  wanted: readonly (CheckoutMethod | undefined)[],
): Promise<Plan> {
  const { row, product } = proposal;
  const { methods, leastPayment } = product.definition.settings.checkout;
  const method = methods.find((each) => wanted.includes(each)) ?? methods[0] ?? 'CARD';
  const schedule = scheduleOf(product, row.state);
  const saved = await methodOfQuote(db, proposal, ongoingMethod[method]);
  const recurring = (schedule?.payments ?? 1) > 1;
  const total = schedule ? firstPayment(schedule, openingFees(product, row.state)) : 0;
  const basket = { method, total, leastPayment, recurring, hasPaymentMethod: Boolean(saved) };
  return { ...(admin ? planByPhone : planCheckout)(basket), recurring, saved };
}

export async function describeCheckout(
  db: Database,
  proposal: OpenProposal,
  caller: Caller,
  method?: CheckoutMethod,
): Promise<Checkout> {
  const { saved, recurring: _recurring, ...plan } = await makePlan(db, proposal, caller, [method]);
  // A card that pays today takes the place of any that was saved.
  const paysByCard = plan.method === 'CARD' && plan.action === 'PAY';
  const others = paysByCard ? [] : await choosableMethods(db, caller, ongoingMethod[plan.method]);
  return {
    ...plan,
    disabled: !isOnSale(proposal, caller),
    paymentMethod: saved && presentMethod(saved),
    otherPaymentMethods: others
      .filter(({ id }) => id !== saved?.id)
      .map((other) => ({ ...presentMethod(other), paymentMethodId: other.id })),
    outstandingSteps: await outstandingSteps(db, proposal, caller),
  };
}

export function chooseMethod(
  services: Services,
  caller: Caller,
  proposalCode: string,
  methodId: string,
): Promise<void> {
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    refuseIfBought(proposal.row);
    const method = (await choosableMethods(tx, caller)).find(({ id }) => id === methodId);
    await payQuoteWith(tx, quoteToPay(proposal), found(method, 'payment method'));
  });
}

export function mandateRequired(): ApiProblem {
  return new ApiProblem(402, 'mandate-required', 'A Direct Debit must be set up first.');
}

/** The plan, once everything is in place but the payment itself. */
export async function approvedPlan(
  tx: Database,
  proposal: OpenProposal,
  caller: Caller,
  wanted: readonly (CheckoutMethod | undefined)[],
): Promise<Plan & { email: string }> {
  const email = await requireSaleable(tx, proposal, caller);
  const plan = await makePlan(tx, proposal, caller, wanted);
  if (plan.needsMandate) throw mandateRequired();
  return { ...plan, email };
}

/** With no provider's page to state the sum, the request says what the payer was told. */
export function requireAmountShown(shown: Pence | undefined, due: Pence): void {
  if (shown !== undefined && shown !== due) throw new AmountChanged(due);
}
