import { ongoingMethods } from '#domain/purchase/checkout-plan.ts';
import type { PaymentMethodType } from '#schemas/generated/api.ts';
import { ApiProblem } from '#server/platform/index.ts';
import type { BillingState } from '../state.ts';

export function isOffered({ term }: BillingState, type: PaymentMethodType): boolean {
  return ongoingMethods(term.product.definition.settings.checkout.methods).includes(type);
}

export function requireOffered(billing: BillingState, type: PaymentMethodType): void {
  if (isOffered(billing, type)) return;
  throw new ApiProblem(409, 'method-not-offered', `This policy cannot be paid by ${type}.`);
}
