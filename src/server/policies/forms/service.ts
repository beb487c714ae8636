import { profileErrors } from '#domain/adjustment/management.ts';
import { wordsOf, type Product } from '#domain/product.ts';
import { evaluateTyped, validateForm } from '#domain/proposal/changes/validate-form.ts';
import { emptyDisclosure, type Disclosure } from '#domain/proposal/state/disclosure.ts';
import type { Reader } from '#domain/proposal/views/quote-view.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Question } from '#renderer/engine/index.ts';
import type { FormValidation, FormValidationRequest } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { found, type Services } from '#server/platform/index.ts';
import { openProposal } from '#server/quotes/index.ts';
import { openInForce } from '../service.ts';
import { onPolicy } from '../view.ts';

interface FormContext {
  product: Product;
  saved: Disclosure;
  reader: Reader;
}

/** The form of this name, or the section that a validation profile of this name is run on. */
function formNamed({ questionnaire, definition }: Product, name: string): Question | undefined {
  const managed = definition.settings.management.sections.find(
    ({ validationProfile }) => validationProfile === name,
  );
  return questionnaire.forms.get(name) ?? questionnaire.forms.get(managed?.section ?? '');
}

async function contextFor(
  services: Services,
  caller: Caller,
  name: string,
  request: FormValidationRequest,
): Promise<FormContext> {
  const { proposalCode, policyId, schemeCode } = request;
  if (policyId) {
    const open = await openInForce(services, caller, policyId);
    const start = dateAt(open.policy.inceptedAt, open.product.definition.formats.timeZone);
    // A change to a policy that has yet to start takes effect when it does.
    const today =
      start > caller.today && !open.product.questionnaire.forms.has(name) ? start : caller.today;
    return {
      product: open.product,
      saved: open.version.state.disclosure,
      reader: { ...onPolicy(caller, open), today },
    };
  }
  if (proposalCode) {
    const { product, row } = await openProposal(services, caller, proposalCode);
    return { product, saved: row.state.disclosure, reader: caller };
  }
  const { products } = caller.brand;
  const product = schemeCode
    ? products.get(schemeCode)
    : [...products.values()].find((each) => formNamed(each, name));
  return { product: found(product, 'form'), saved: emptyDisclosure, reader: caller };
}

export async function checkForm(
  services: Services,
  caller: Caller,
  name: string,
  request: FormValidationRequest,
): Promise<FormValidation> {
  const { product, saved, reader } = await contextFor(services, caller, name, request);
  const form = found(formNamed(product, name), 'form');
  const result = validateForm(product, form, request.data, saved, reader);
  const profile = product.definition.settings.management.validationProfiles.find(
    ({ id }) => id === name,
  );
  if (!profile || form.id === name) return result;
  const evaluation = evaluateTyped(product, form, result.data, saved, reader);
  const errors = profileErrors(profile, evaluation, wordsOf(product, reader.language).product);
  return { success: errors.length === 0, errors, data: result.data };
}
