import { paymentSchedules } from '#domain/proposal/premium.ts';
import {
  ongoingMethod,
  planByPhone,
  planCheckout,
  type CheckoutPlan,
} from '#domain/purchase/checkout-plan.ts';
import type { Checkout } from '#schemas/generated/api.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import type { Caller } from '../auth/access.ts';
import type { Database } from '../db/database.ts';
import { ApiProblem } from '../http/problem.ts';
import { methodsOf, presentMethod } from '../payments/methods.ts';
import type { MethodRow } from '../payments/tables.ts';
import type { OpenProposal } from '../proposals/open-proposal.ts';
import { confirmBuyer } from '../purchase/buyer.ts';
import { outstandingSteps, requireSteps } from '../purchase/steps.ts';

export interface Plan extends CheckoutPlan {
  disabled: boolean;
  recurring: boolean;
  saved?: MethodRow;
}

/** The first of the product's methods that is wanted, or else its first. */
async function makePlan(
  db: Database,
  { row, product }: OpenProposal,
  { brand, ownerId, admin }: Caller,
  wanted: readonly (CheckoutMethod | undefined)[],
): Promise<Plan> {
  const { methods, leastPayment, bindDisabled = false } = product.definition.settings.checkout;
  const method = methods.find((each) => wanted.includes(each)) ?? methods[0] ?? 'CARD';
  const schedule = paymentSchedules(product.definition, row.state).find(({ active }) => active);
  const held = await methodsOf(db, { brand: brand.id, ownerId }, ongoingMethod[method]);
  const saved = held.find(({ status }) => status !== 'CANCELLED');
  const recurring = (schedule?.payments ?? 1) > 1;
  const total = schedule?.totals.discountedAmount ?? 0;
  const isWithdrawn = (row.state.paymentSchedule ?? schedule?.type) !== schedule?.type;
  const basket = { method, total, leastPayment, recurring, hasPaymentMethod: Boolean(saved) };
  return {
    ...(admin ? planByPhone : planCheckout)(basket),
    disabled: bindDisabled || !schedule || isWithdrawn,
    recurring,
    saved,
  };
}

export async function describeCheckout(
  db: Database,
  proposal: OpenProposal,
  caller: Caller,
  method?: CheckoutMethod,
): Promise<Checkout> {
  const { saved, recurring: _recurring, ...plan } = await makePlan(db, proposal, caller, [method]);
  const steps = await outstandingSteps(db, proposal, caller);
  return { ...plan, paymentMethod: saved && presentMethod(saved), outstandingSteps: steps };
}

/** The plan, once everything is in place but the payment itself. */
export async function approvedPlan(
  tx: Database,
  proposal: OpenProposal,
  caller: Caller,
  wanted: readonly (CheckoutMethod | undefined)[],
): Promise<Plan & { email: string }> {
  await requireSteps(tx, proposal, caller);
  const email = await confirmBuyer(tx, proposal, caller);
  const plan = await makePlan(tx, proposal, caller, wanted);
  if (plan.disabled)
    throw new ApiProblem(409, 'checkout-disabled', 'This cannot be bought at present.');
  if (plan.needsMandate)
    throw new ApiProblem(402, 'mandate-required', 'A Direct Debit must be set up first.');
  return { ...plan, email };
}
