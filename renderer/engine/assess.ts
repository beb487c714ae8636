// Everything that can be asked about one question in one place.
import { definitionOf } from '../widgets/definitions.ts';
import type { Evaluation, Problem, Reading } from './evaluation.ts';
import { dependsOnViewer, holds, holdsForSomeViewer } from './expressions.ts';
import { groupProblems, loopProblems } from './group-problems.ts';
import { isLoop, type Place } from './places.ts';
import { brokenRules, refusalAt } from './rules.ts';
import { isNewEntry, isOnPolicy } from './policy-answers.ts';
import { schemaProblems } from './schemas/schema-problem.ts';

/** Whether the answers so far call for this question. An answer that does not apply is dropped. */
export function decideApplies(evaluation: Evaluation, place: Place): boolean {
  if (place.parent && !evaluation.applies(place.parent)) return false;
  const { conditional } = place.question.input;
  if (!conditional || place.entry !== undefined) return true;
  return holdsForSomeViewer(evaluation, place.parent, conditional);
}

/** Whether this viewer is asked it. An answer that is only hidden is kept. */
export function decideVisible(evaluation: Evaluation, place: Place): boolean {
  if (place.parent && !evaluation.visible(place.parent)) return false;
  if (place.entry !== undefined) return true;
  const { conditional, hidden } = place.question.input;
  if (hidden || !conditional) return !hidden;
  return dependsOnViewer(conditional)
    ? holds(evaluation, place.parent, conditional)
    : evaluation.applies(place);
}

/** The options that the other answers have taken away, as text. */
export function withdrawnOptions(evaluation: Evaluation, { question, parent }: Place): string[] {
  return Object.entries(question.input.meta?.conditionalOptions ?? {})
    .filter(([, condition]) => !holds(evaluation, parent, condition))
    .map(([option]) => option);
}

/** What was typed, in normal form and checked against the schema. Other answers can only take its option away. */
export function takeReading(evaluation: Evaluation, place: Place): Reading {
  const { input } = place.question;
  const definition = definitionOf(input);
  const typed = evaluation.typed(place);
  if (!definition || typed === undefined || typed === null) return { problems: [] };
  const { context, references } = evaluation;
  const { today, timeZone } = context;
  const withdrawn = input.meta?.conditionalOptions && withdrawnOptions(evaluation, place);
  const reading = definition.read(typed, { input, today, timeZone, references, withdrawn });
  if (reading.problems.length > 0) {
    const isWaived =
      reading.problems.every((one) => one.unlessHeld) && isOnPolicy(context, place, typed);
    return isWaived ? { value: typed, problems: [] } : reading;
  }
  if (reading.value === undefined) return reading;
  const problems = schemaProblems(evaluation, place, reading.value);
  return problems.length > 0 ? { problems } : reading;
}

export function isRequired(evaluation: Evaluation, place: Place): boolean {
  const { required = false, accepted } = place.question.input.validation ?? {};
  return accepted === true || holds(evaluation, place.parent, required);
}

export function isReadOnly(evaluation: Evaluation, place: Place): boolean {
  if (place.question.kind === 'display') return true;
  if (isNewEntry(evaluation.context, place)) return false;
  if (place.parent && isReadOnly(evaluation, place.parent)) return true;
  if (place.entry !== undefined) return false;
  return holds(evaluation, place.parent, place.question.input.readOnly ?? false);
}

function answerProblems(evaluation: Evaluation, place: Place): readonly Problem[] {
  if (isLoop(place)) return loopProblems(evaluation, place, isRequired(evaluation, place));
  if (place.question.kind === 'group') {
    return groupProblems(evaluation, place, isRequired(evaluation, place));
  }
  const { value, problems } = evaluation.reading(place);
  if (problems.length > 0) return problems;
  if (place.question.input.validation?.accepted && value !== true) return [{ code: 'accepted' }];
  if (value === undefined) return isRequired(evaluation, place) ? [{ code: 'required' }] : [];
  return brokenRules(evaluation, place, value).slice(0, 1);
}

/** The question's own problems, not those of questions under it. Unseen questions have none. */
export function problemsAt(evaluation: Evaluation, place: Place): readonly Problem[] {
  if (place.entry !== undefined || place.question.kind === 'display' || !evaluation.visible(place))
    return [];
  const problems = answerProblems(evaluation, place);
  return problems.length > 0 ? problems : refusalAt(evaluation, place);
}
