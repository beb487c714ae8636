import { formPlace, type Place } from '#renderer/engine/index.ts';
import { isFileAnswer } from '#renderer/widgets/index.ts';
import type { FileAnswer } from '#schemas/generated/api.ts';
import { storedAnswers } from '../../documents/stored-answers.ts';
import type { Product } from '../../product.ts';
import { toSectionAnswers, type Disclosure } from './disclosure.ts';

/** Each file that these answers name. */
export function filesIn(
  { definition, questionnaire }: Product,
  disclosure: Disclosure,
): { place: Place; file: FileAnswer }[] {
  const answers = toSectionAnswers(definition.sections, disclosure);
  return questionnaire.sections
    .flatMap((section) => storedAnswers(formPlace(section), answers[section.id]))
    .flatMap(({ place, value }) =>
      place.question.input.type === 'file' && isFileAnswer(value) ? [{ place, file: value }] : [],
    );
}
