// A referred change is either one that the customer need not make, or a fact that they have reported.
import type { Form, Input } from '#schemas/generated/config.ts';
import { replacesCar, tenureAfter } from '../policy/joining.ts';
import type { Product, Situation } from '../product.ts';
import { subjectOf, textFor, type Disclosure } from '../proposal/state/disclosure.ts';
import { placeOfRole } from './management.ts';
import { ratingOf, type Judged } from './rerate.ts';

/** The answers after a change, with its choices undone: who drives, which car, and on what terms. */
function reportedFacts(product: Product, before: Disclosure, after: Disclosure): Disclosure {
  const { sections, settings } = product.definition;
  const { roles } = settings;
  const isOtherCar =
    replacesCar(roles, before, after) ||
    textFor(before, roles.registration) !== textFor(after, roles.registration);
  const carSection = placeOfRole(product, roles.vehicle)?.question.formId;
  const isChoice = (form: Form, input: Input): boolean =>
    input.meta?.coverCode !== undefined ||
    [roles.startDate, roles.voluntaryExcess].includes(input.name) ||
    (isOtherCar && form.id === carSection && subjectOf(form, input) === 'asset');

  const facts = structuredClone(after);
  for (const form of sections.filter(({ repeat }) => !repeat)) {
    for (const input of form.inputs.filter((each) => isChoice(form, each))) {
      const subject = subjectOf(form, input);
      facts[subject][input.name] = before[subject][input.name];
    }
  }
  facts.others = before.others.map(
    (driver) =>
      after.others.find(({ profileCode }) => profileCode === driver.profileCode) ?? driver,
  );
  return facts;
}

/** Whether the policy could carry on with all that a referred change reports, less what it chooses. */
export function isDiscardable(
  product: Product,
  before: Judged,
  after: Disclosure,
  situation: Situation,
): boolean {
  const facts = reportedFacts(product, before.state.disclosure, after);
  const tenure = tenureAfter(product.definition.settings.roles, before.tenure, facts);
  return ratingOf(product, tenure, situation, before.state).status === 'QUOTE';
}
