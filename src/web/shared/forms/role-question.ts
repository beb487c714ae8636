import { isList } from '#foundation/data.ts';
import { flatten, type Question, type Questionnaire } from '#renderer/engine/index.ts';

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

/** The amounts that a question offers, such as the voluntary excesses. */
export function amountsOf({ input }: Question): number[] {
  const options = input.schema?.enum;
  return isList(options) ? options.filter((one) => typeof one === 'number') : [];
}
