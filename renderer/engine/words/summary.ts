import { isScalar, valueAt } from '#foundation/data.ts';
import { interpolate } from '#foundation/format.ts';
import type { QuestionWording } from '#schemas/generated/config.ts';
import { definitionOf } from '../../widgets/definitions.ts';
import { answerAt } from '../answers.ts';
import { visiblePlaces } from '../collect.ts';
import type { Evaluation } from '../evaluation.ts';
import { expressionValue } from '../expressions.ts';
import { locate, type Place } from '../places.ts';
import type { Question, Questionnaire } from '../questionnaire.ts';
import { limitsOf, wordingOf, type Voice } from './messages.ts';
import { filledKeys, fillQuotes, type Quoter } from './quotes.ts';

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

/** What this viewer sees at a place: an answer, or a worked-out value. */
export function shownAt(evaluation: Evaluation, place: Place): unknown {
  if (!evaluation.visible(place)) return undefined;
  const { expression } = place.question.input.meta ?? {};
  return expression
    ? expressionValue(evaluation, place.parent, expression)
    : answerAt(evaluation, place);
}

/** Quotes the answers around a place. A name is looked for as a condition's is. */
export function quoterOf(
  questionnaire: Questionnaire,
  { parent }: Place,
  voice: Voice,
  valueOf: (place: Place) => unknown,
): Quoter {
  return (input) => {
    const target = locate(questionnaire, parent, { input });
    if (target?.place.question.kind !== 'field') return undefined;
    const value = valueAt(valueOf(target.place), target.parts) ?? undefined;
    if (target.parts.length > 0) return isScalar(value) ? String(value) : undefined;
    return value === undefined ? undefined : summariseValue(target.place.question, value, voice);
  };
}

/** A question's words with its limits filled in. Without a quoter, no answer has been given yet. */
export function spokenWording(
  question: Question,
  voice: Pick<Voice, 'wording' | 'formats'>,
  quoter: Quoter = () => undefined,
): QuestionWording {
  const wording = { ...wordingOf(question, voice) };
  wording.shortLabel ??= wording.label;
  for (const key of filledKeys) {
    const text = wording[key];
    if (!text?.includes('{{')) continue;
    const limits = limitsOf(question.input, voice.formats);
    wording[key] = fillQuotes(text, quoter, (words) => interpolate(words, limits));
  }
  return wording;
}

/** The words of the question at a place, as this viewer reads them now. */
export function wordingAt(evaluation: Evaluation, place: Place, voice: Voice): QuestionWording {
  const shown = (quoted: Place): unknown => shownAt(evaluation, quoted);
  return spokenWording(
    place.question,
    voice,
    quoterOf(evaluation.questionnaire, place, voice, shown),
  );
}

/** Each field that this viewer is asked under a place, and each worked-out value, in words. */
export function summarise(evaluation: Evaluation, root: Place, voice: Voice): SummaryRow[] {
  return visiblePlaces(evaluation, root).flatMap((place) => {
    const { question } = place;
    const value = shownAt(evaluation, place);
    if (value === undefined && question.kind !== 'field') return [];
    const { label = '', shortLabel = label } = wordingAt(evaluation, place, voice);
    const text = value !== undefined && { text: summariseValue(question, value, voice) };
    return [{ place, label, shortLabel, ...text }];
  });
}
