import type { Product } from '#domain/product.ts';
import { emptyDisclosure } from '#domain/proposal/disclosure.ts';
import { validateForm } from '#domain/proposal/validate-form.ts';
import type { FormValidation, FormValidationRequest } from '#schemas/generated/api.ts';
import type { Caller } from '../auth/access.ts';
import { found } from '../http/problem.ts';
import { openProposal } from '../proposals/open-proposal.ts';
import type { Services } from '../services.ts';

function productWithForm(
  { brand }: Caller,
  formId: string,
  schemeCode?: string,
): Product | undefined {
  if (schemeCode) return brand.products.get(schemeCode);
  return [...brand.products.values()].find(({ questionnaire }) => questionnaire.forms.has(formId));
}

export async function checkForm(
  services: Services,
  caller: Caller,
  formId: string,
  { data, proposalCode, schemeCode }: FormValidationRequest,
): Promise<FormValidation> {
  const proposal = proposalCode ? await openProposal(services, caller, proposalCode) : undefined;
  const product = found(proposal?.product ?? productWithForm(caller, formId, schemeCode), 'form');
  const form = found(product.questionnaire.forms.get(formId), 'form');
  return validateForm(
    product,
    form,
    data,
    proposal?.row.state.disclosure ?? emptyDisclosure,
    caller,
  );
}
