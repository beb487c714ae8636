import { questionsFor, wordsOf, type Product } from '#domain/product.ts';
import { describeEligibility } from '#domain/rating/describe.ts';
import { autoRenewalOptions } from '#domain/renewal/review.ts';
import { buildQuestionnaire, flatten, locate, type Question } from '#renderer/engine/index.ts';
import type { ProductView } from '#schemas/generated/api.ts';
import type { Form, FormWording } from '#schemas/generated/config.ts';
import type { Actor } from '#server/platform/index.ts';
import { validatorsUrl } from './validator-modules.ts';

function wordingFor(form: Question, wording: FormWording): FormWording {
  const asked = new Set(flatten(form).map(({ dottedName }) => dottedName));
  const questions = Object.entries(wording.questions).filter(([name]) => asked.has(name));
  return { ...wording, questions: Object.fromEntries(questions) };
}

/** A cover has no form unless the viewer is told of one of its inputs. */
function coverFormsOf(
  { definition, questionnaire }: Product,
  told: readonly Form[],
): ProductView['coverForms'] {
  const forms = definition.underwriting.covers.flatMap(({ id, editInputs = [] }) => {
    const [first] = editInputs;
    const formId = first && locate(questionnaire, undefined, first)?.place.question.formId;
    const asked = told.find((section) => section.id === formId)?.inputs ?? [];
    const inputs = editInputs
      .map(({ input }) => input)
      .filter((input) => asked.some(({ name }) => name === input));
    return inputs.length > 0 ? [[id, { formId, inputs }]] : [];
  });
  return Object.fromEntries(forms);
}

/** Keys are named one by one, so that nothing added to the configuration leaks by default. */
export function viewProduct(product: Product, { viewer, language }: Actor): ProductView {
  const { definition } = product;
  const questions = questionsFor(product, viewer);
  const words = wordsOf(product, language);
  const wording = [...buildQuestionnaire(questions).forms.values()].flatMap((form) => {
    const all = words.forms[form.id];
    return all ? [[form.id, wordingFor(form, all)]] : [];
  });
  return {
    configHash: product.hash,
    schemeCode: definition.schemeCode,
    beforeWeBegin: definition.settings.beforeWeBegin,
    expiredProposal: definition.settings.expiredProposal,
    accountSetup: definition.settings.accountSetup,
    proposalConfirmation: definition.settings.proposalConfirmation,
    missingRegistration: definition.settings.missingRegistration,
    phonePayment: definition.settings.phonePayment,
    termsChecklist: definition.settings.termsChecklist,
    coverForms: viewer.admin ? coverFormsOf(product, questions.sections) : undefined,
    allowModifyAutoRenewal: definition.settings.renewal.allowModifyAutoRenewal,
    autoRenewalOptions: autoRenewalOptions(product),
    roles: definition.settings.roles,
    ...questions,
    wording: Object.fromEntries(wording),
    eligibility: describeEligibility(definition, words.product),
    validatorsUrl: validatorsUrl(product, viewer),
  };
}
