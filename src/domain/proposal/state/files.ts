import { onceFor } from '#foundation/memo.ts';
import { flatten, formPlace, type Place } from '#renderer/engine/index.ts';
import { isFileAnswer } from '#renderer/widgets/index.ts';
import type { FileAnswer } from '#schemas/generated/api.ts';
import { storedAnswers } from '../../documents/stored-answers.ts';
import type { Product } from '../../product.ts';
import { formAnswers, type Disclosure } from './disclosure.ts';

const sectionsWithFiles = onceFor(({ definition, questionnaire }: Product) =>
  definition.sections.flatMap((form) => {
    const section = questionnaire.forms.get(form.id);
    const asks = section && flatten(section).some(({ input }) => input.type === 'file');
    return asks ? [{ form, place: formPlace(section) }] : [];
  }),
);

/** Each file that these answers name. */
export function filesIn(
  product: Product,
  disclosure: Disclosure,
): { place: Place; file: FileAnswer }[] {
  return sectionsWithFiles(product)
    .flatMap(({ form, place }) => storedAnswers(place, formAnswers(form, disclosure)))
    .flatMap(({ place, value }) =>
      place.question.input.type === 'file' && isFileAnswer(value) ? [{ place, file: value }] : [],
    );
}
