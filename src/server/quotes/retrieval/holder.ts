import { visitor, type Product } from '#domain/product.ts';
import { validateForm } from '#domain/proposal/changes/validate-form.ts';
import { emptyDisclosure } from '#domain/proposal/state/disclosure.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { identityOf } from '#domain/purchase/policyholder.ts';
import type { FormValidation } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { found, type Visit } from '#server/platform/index.ts';

/** Reads typed values as one of the brand's forms would. Every scheme has the same forms. */
export function readForm(visit: Visit, formId: string, typed: Answers): FormValidation {
  const product = found([...visit.brand.products.values()][0], 'product');
  const form = found(product.questionnaire.forms.get(formId), 'form');
  return validateForm(product, form, typed, emptyDisclosure, { ...visit, viewer: visitor });
}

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
