import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { identityOf } from '#domain/purchase/policyholder.ts';

/** What must be known, besides its reference, to retrieve a proposal. Empty until it is given. */
export interface Holder {
  dateOfBirth: string;
  postalCode: string;
}

/** The answers count. What a back-book said stands in only until the customer gives their own. */
export function holderOf(product: Product, state: ProposalState, loaded?: Holder | null): Holder {
  const { dateOfBirth, address } = identityOf(product, state);
  return {
    dateOfBirth: dateOfBirth || (loaded?.dateOfBirth ?? ''),
    postalCode: address.postalCode || (loaded?.postalCode ?? ''),
  };
}
