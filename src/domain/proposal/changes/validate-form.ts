import { isRecord } from '#foundation/data.ts';
import {
  entryPlace,
  evaluate,
  formPlace,
  problemsUnder,
  shapeProblems,
  validAnswers,
  type Evaluation,
  type Question,
} from '#renderer/engine/index.ts';
import type { FormValidation } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { environmentOf, voiceOf, type Product } from '../../product.ts';
import { toSectionAnswers, type Disclosure } from '../state/disclosure.ts';
import type { Reader } from '../views/quote-view.ts';
import { describeRefusal } from './refusals.ts';

/** The saved answers, with one form's replaced. A repeating section gets just the one entry. */
export function evaluateTyped(
  product: Product,
  form: Question,
  typed: Answers,
  saved: Disclosure,
  reader: Reader,
): Evaluation {
  const stored = toSectionAnswers(product.definition.sections, saved);
  const answers = { ...stored, [form.id]: form.kind === 'loop' ? [typed] : typed };
  return evaluate(environmentOf(product, reader, stored), answers);
}

/** Checks one form's answers as typed. Rules on other sections look at `saved`. */
export function validateForm(
  product: Product,
  form: Question,
  typed: Answers,
  saved: Disclosure,
  reader: Reader,
): FormValidation {
  const place = form.kind === 'loop' ? entryPlace(formPlace(form), '0') : formPlace(form);
  const evaluation = evaluateTyped(product, form, typed, saved, reader);
  const misshapen = shapeProblems(place, typed);
  // An overlong list is refused without being read.
  const isReadable = misshapen.every(({ code }) => code !== 'tooLong');
  const problems = [...misshapen, ...(isReadable ? problemsUnder(evaluation, place) : [])];
  const data = isReadable ? validAnswers(evaluation, place) : undefined;
  const voice = voiceOf(product, reader.translate, reader.language);
  return {
    success: problems.length === 0,
    errors: problems.map((problem) => describeRefusal(problem, voice)),
    data: isRecord(data) ? data : {},
  };
}
