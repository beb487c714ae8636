import type { Question, Questionnaire } from '#renderer/engine/index.ts';
import { addressLines } from '#renderer/widgets/index.ts';

/** The one column of a back-book that is not an answer. */
export const referenceColumn = 'externalReference';

function columnsUnder(question: Question): [string, Question][] {
  const { kind, dottedName, input, children } = question;
  if (kind === 'group') return [...children.values()].flatMap(columnsUnder);
  // A list, a file or a vehicle from the catalogue does not fit in a cell.
  if (kind !== 'field' || input.type === 'vehicle' || input.type === 'file') return [];
  if (input.type !== 'address') return [[dottedName, question]];
  return addressLines.map((line) => [`${dottedName}.${line}`, question]);
}

/** The dotted names that a back-book's columns can fill, each with its question. */
export function columnsOf({ sections }: Questionnaire): Map<string, Question> {
  return new Map(sections.flatMap(columnsUnder));
}
