import { flatten, type Question, type Questionnaire } from '#renderer/engine/questionnaire.ts';

/** The question that plays a role for the policyholder or the quote, wherever it is asked. */
export function roleQuestion(
  questionnaire: Questionnaire,
  dottedName: string | undefined,
): Question | undefined {
  return questionnaire.sections
    .filter(({ kind }) => kind !== 'loop')
    .flatMap(flatten)
    .find((question) => question.dottedName === dottedName);
}
