import { interpolate } from '#foundation/format.ts';
import { definitionOf } from '../../widgets/definitions.ts';
import { answerAt } from '../answers.ts';
import { visiblePlaces } from '../collect.ts';
import type { Evaluation } from '../evaluation.ts';
import type { Place } from '../places.ts';
import type { Question } from '../questionnaire.ts';
import { limitsOf, wordingOf, type Voice } from './messages.ts';

export interface SummaryRow {
  place: Place;
  /** The question as it was asked. */
  label: string;
  shortLabel: string;
  /** Undefined for a question left blank. */
  text?: string;
}

export function summariseValue(question: Question, value: unknown, voice: Voice): string {
  const { input } = question;
  const wording = wordingOf(question, voice);
  return definitionOf(input)?.summarise(value, { ...voice, input, wording }) ?? '';
}

/** Each field that this viewer is asked under a place, with its answer in words. */
export function summarise(evaluation: Evaluation, root: Place, voice: Voice): SummaryRow[] {
  return visiblePlaces(evaluation, root)
    .filter(({ question }) => question.kind === 'field')
    .map((place) => {
      const { question } = place;
      const { label = '', shortLabel = label } = wordingOf(question, voice);
      const limits = limitsOf(question.input, voice.formats);
      const value = answerAt(evaluation, place);
      return {
        place,
        label: interpolate(label, limits),
        shortLabel: interpolate(shortLabel, limits),
        ...(value !== undefined && { text: summariseValue(question, value, voice) }),
      };
    });
}
