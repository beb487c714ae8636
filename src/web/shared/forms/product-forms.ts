import type { ProductView } from '#schemas/generated/api.ts';
import type { Form, FormWording } from '#schemas/generated/config.ts';

export interface WordedForm {
  form: Form;
  wording: FormWording;
}

/** A section or other form of the product, with its words. */
export function formOf(product: ProductView, id: string): WordedForm {
  const form = [...product.sections, ...product.forms].find((candidate) => candidate.id === id);
  const wording = product.wording[id];
  if (!form || !wording) throw new Error(`${product.schemeCode} has no form "${id}".`);
  return { form, wording };
}
