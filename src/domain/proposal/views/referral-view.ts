import type { ReferredAnswer } from '#schemas/generated/api.ts';
import { customerQuestions } from '../../documents/stored-answers.ts';
import { wordsOf, type Product } from '../../product.ts';
import { nameOf } from '../../purchase/policyholder.ts';
import { describeReferral } from '../../rating/describe.ts';
import type { Trigger } from '../../rating/referred-answers.ts';
import { policyholderCode, subjectOf, type Disclosure } from '../state/disclosure.ts';
import type { Reader } from './quote-view.ts';

/** The name of the driver whom an answer is about, if it is about one. */
function driverOf(product: Product, disclosure: Disclosure, trigger: Trigger): string {
  const [formId, name] = trigger.questionId.split('.');
  const form = product.definition.sections.find(({ id }) => id === formId);
  const input = form?.inputs.find((each) => each.name === name);
  const isOwn = form && input && subjectOf(form, input) === 'policyholder';
  const data =
    trigger.profileCode === policyholderCode
      ? isOwn && disclosure.policyholder
      : disclosure.others.find(({ profileCode }) => profileCode === trigger.profileCode)?.data;
  return nameOf(product, data);
}

/** A customer is never pointed at a question that only staff see. */
export function viewTriggers(
  product: Product,
  disclosure: Disclosure,
  triggers: readonly Trigger[],
  reader: Reader,
): ReferredAnswer[] | undefined {
  if (triggers.length === 0) return undefined;
  const words = wordsOf(product, reader.language).product;
  const asked = customerQuestions(product);
  return triggers
    .filter(({ questionId }) => reader.viewer.admin || asked.has(questionId))
    .map((trigger) => ({
      code: trigger.code,
      message:
        describeReferral(product.definition, words, trigger.code) ??
        reader.translate('changes.unpriced'),
      path: trigger.path,
      profileCode: trigger.profileCode,
      driver: driverOf(product, disclosure, trigger) || undefined,
    }));
}
