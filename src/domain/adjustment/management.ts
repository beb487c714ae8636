// What a policy's configuration lets its holder change.
import type { LocalDate } from '#foundation/calendar.ts';
import {
  formPlace,
  holds,
  isReadOnly,
  locate,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import type { FieldError } from '#schemas/generated/api.ts';
import type {
  ManagementSection,
  ProductWording,
  ValidationProfile,
} from '#schemas/generated/config.ts';
import type { Term } from '../policy/policy.ts';
import type { Product } from '../product.ts';
import { reviewTypeOf, windowOpensOn } from '../renewal/review.ts';

export function placeOfRole(
  { questionnaire }: Product,
  name: string | undefined,
): Place | undefined {
  return name === undefined ? undefined : locate(questionnaire, undefined, { input: name })?.place;
}

export function asksStartDate(product: Product, { section }: ManagementSection): boolean {
  return (
    placeOfRole(product, product.definition.settings.roles.startDate)?.question.formId === section
  );
}

export function offeredSections(
  product: Product,
  evaluation: Evaluation,
  hasStarted: boolean,
): ManagementSection[] {
  return product.definition.settings.management.sections.filter((offered) => {
    const form = product.questionnaire.forms.get(offered.section);
    if (!form || !evaluation.visible(formPlace(form))) return false;
    return (
      !(hasStarted && asksStartDate(product, offered)) &&
      holds(evaluation, undefined, offered.conditional ?? true)
    );
  });
}

export function isExcessAdjustable(product: Product, evaluation: Evaluation): boolean {
  const place = placeOfRole(product, product.definition.settings.roles.voluntaryExcess);
  return place !== undefined && evaluation.visible(place) && !isReadOnly(evaluation, place);
}

/** A policy that never renews has no window. */
export function isInRenewalWindow(product: Product, term: Term, today: LocalDate): boolean {
  return reviewTypeOf(product) === 'AUTO' && today >= windowOpensOn(product, term);
}

/** A rule with no wording has an empty message, which the app logs and does not show. */
export function profileErrors(
  profile: ValidationProfile,
  evaluation: Evaluation,
  words: ProductWording,
): FieldError[] {
  return profile.rules
    .filter(({ when }) => holds(evaluation, undefined, when))
    .map(({ id }) => ({
      path: profile.id,
      code: id,
      message: '',
      ...words.validationErrors?.[id],
    }));
}
