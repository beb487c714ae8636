import { flatten } from '#renderer/engine/index.ts';
import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { eachScheme } from '../check.ts';

/** A file is kept with a quote's answers, so no other form has anywhere to put one. */
export const files = eachScheme(({ questionnaire: { forms, sections } }) =>
  [...forms.values()]
    .filter((form) => !sections.includes(form))
    .flatMap(flatten)
    .filter(({ input }) => input.type === 'file')
    .map(({ input, formId }) => {
      const message = `Only a section can ask for a file, and "${formId}" is not one.`;
      return errorAt(positionOf(input, 'type'), 'wrong-widget', message);
    }),
);
