import type { Product } from '#domain/product.ts';
import { validateForm } from '#domain/proposal/changes/validate-form.ts';
import { emptyDisclosure } from '#domain/proposal/state/disclosure.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { identityOf } from '#domain/purchase/policyholder.ts';
import type { PhoneCard } from '#providers/cards/card-provider.ts';
import type { PhonePayment } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, found } from '#server/platform/index.ts';

/** What is being paid for, as far as it says who the caller should be. */
export interface Insured {
  product: Product;
  state: ProposalState;
}

/** Reads what the admin typed, and checks that the caller knows the policyholder's date of birth. */
export function readPhoneCard(
  caller: Caller,
  { product, state }: Insured,
  request: PhonePayment,
): PhoneCard {
  const { token, postalCode, dateOfBirth, country = 'GB' } = request;
  // The tokens are those of today's tool, whatever the policy was sold under.
  const current = caller.brand.products.get(product.definition.schemeCode) ?? product;
  const form = found(
    current.questionnaire.forms.get(current.definition.settings.phonePayment),
    'form',
  );
  const typed = { token, postalCode, dateOfBirth };
  const { errors, data } = validateForm(current, form, typed, emptyDisclosure, caller);
  if (errors.length > 0) throw new ApiProblem(400, 'invalid-request', errors);
  if (data.dateOfBirth !== identityOf(product, state).dateOfBirth) {
    const message = caller.translate('phonePayment.wrongDateOfBirth');
    throw new ApiProblem(400, 'invalid-request', [
      { path: 'dateOfBirth', code: 'mismatch', message },
    ]);
  }
  return { token: String(data.token), postalCode: String(data.postalCode), country };
}
