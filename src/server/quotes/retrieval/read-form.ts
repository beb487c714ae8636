import { visitor } from '#domain/product.ts';
import { validateForm } from '#domain/proposal/changes/validate-form.ts';
import { emptyDisclosure } from '#domain/proposal/state/disclosure.ts';
import type { FormValidation } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { found, type Visit } from '#server/platform/index.ts';

/** Reads typed values as one of the brand's forms would. Every scheme has the same forms. */
export function readForm(visit: Visit, formId: string, typed: Answers): FormValidation {
  const product = found([...visit.brand.products.values()][0], 'product');
  const form = found(product.questionnaire.forms.get(formId), 'form');
  return validateForm(product, form, typed, emptyDisclosure, { ...visit, viewer: visitor });
}
