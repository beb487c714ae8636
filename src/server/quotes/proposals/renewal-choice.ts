import type { Product } from '#domain/product.ts';
import { autoRenewalOptions } from '#domain/renewal/review.ts';
import type { AutoRenewalChoice } from '#schemas/generated/api.ts';
import { ApiProblem } from '#server/platform/index.ts';

/** What to store on a proposal or a policy, if the product offers that choice. */
export function readRenewalChoice(
  product: Product,
  { enabled, reason }: AutoRenewalChoice,
): { autoRenewalEnabled: boolean; optOutReason: string | null } {
  if (!autoRenewalOptions(product).includes(enabled)) {
    const detail = `Auto-renewal cannot be turned ${enabled ? 'on' : 'off'} on this product.`;
    throw new ApiProblem(403, 'forbidden-change', detail);
  }
  return { autoRenewalEnabled: enabled, optOutReason: (!enabled && reason) || null };
}
