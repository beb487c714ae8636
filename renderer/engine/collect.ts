// Walks over everything under a place.
import type { Answers } from '#schemas/generated/config.ts';
import { entriesOf } from './answers.ts';
import { problemsAt } from './assess.ts';
import type { Evaluation, Problem } from './evaluation.ts';
import { childPlaces, formPlace, isLoop, type Place } from './places.ts';

export interface PlacedProblem extends Problem {
  place: Place;
}

/** The place and each one under it that this viewer is asked, in order. */
export function visiblePlaces(evaluation: Evaluation, place: Place): Place[] {
  const found: Place[] = [];
  const visit = (each: Place): void => {
    if (!evaluation.visible(each)) return;
    found.push(each);
    (isLoop(each) ? entriesOf(evaluation, each) : childPlaces(each)).forEach(visit);
  };
  visit(place);
  return found;
}

export function problemsUnder(evaluation: Evaluation, root: Place): PlacedProblem[] {
  const found: PlacedProblem[] = [];
  for (const place of visiblePlaces(evaluation, root)) {
    for (const problem of problemsAt(evaluation, place)) found.push({ ...problem, place });
  }
  return found;
}

function gather(
  evaluation: Evaluation,
  place: Place,
  includes: (place: Place) => boolean,
  valueOf: (field: Place) => unknown,
): unknown {
  if (!includes(place)) return undefined;
  if (place.question.kind === 'field') return valueOf(place);
  const under = (child: Place): unknown => gather(evaluation, child, includes, valueOf);
  if (isLoop(place)) {
    const entries = entriesOf(evaluation, place).map((entry) => under(entry) ?? {});
    return entries.length > 0 ? entries : undefined;
  }
  let answers: Answers | undefined;
  for (const child of childPlaces(place)) {
    const value = under(child);
    if (value !== undefined) (answers ??= {})[child.question.input.name] = value;
  }
  return answers;
}

/** Each valid answer that this viewer is asked, in normal form. */
export function validAnswers(evaluation: Evaluation, root: Place): unknown {
  const visible = (place: Place): boolean => evaluation.visible(place);
  return gather(evaluation, root, visible, (field) => {
    const spoilt = problemsAt(evaluation, field).some(({ part }) => part === undefined);
    return spoilt ? undefined : evaluation.reading(field).value;
  });
}

/**
 * What to store: every answer that applies, seen or not. One that can no longer be read stays as
 * it was until it is mended. Null records that a default was cleared.
 */
export function keptAnswers(evaluation: Evaluation, root: Place): unknown {
  const applies = (place: Place): boolean => evaluation.applies(place);
  return gather(evaluation, root, applies, (field) => {
    const { value, problems } = evaluation.reading(field);
    const typed = evaluation.typed(field);
    if (problems.length > 0) return typed;
    const cleared = typed !== undefined && field.question.input.default !== undefined;
    return value ?? (cleared ? null : undefined);
  });
}

/** The kept answers of every section, by id. */
export function keptSections(evaluation: Evaluation): Answers {
  return Object.fromEntries(
    evaluation.questionnaire.sections.flatMap((section) => {
      const kept = keptAnswers(evaluation, formPlace(section));
      return kept === undefined ? [] : [[section.id, kept]];
    }),
  );
}
