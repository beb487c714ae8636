import { ongoingMethods } from '#domain/purchase/checkout-plan.ts';
import type { PaymentMethodType } from '#schemas/generated/api.ts';
import type { Books } from '#server/billing/books.ts';
import { ApiProblem } from '#server/platform/http/problem.ts';

export function isOffered({ term }: Books, type: PaymentMethodType): boolean {
  return ongoingMethods(term.product.definition.settings.checkout.methods).includes(type);
}

export function requireOffered(books: Books, type: PaymentMethodType): void {
  if (isOffered(books, type)) return;
  throw new ApiProblem(409, 'method-not-offered', `This policy cannot be paid by ${type}.`);
}
