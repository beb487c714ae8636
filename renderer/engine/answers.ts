import { isList, isScalar, valueAt } from '#foundation/data.ts';
import type { InputReference, InputTest, Scalar } from '#schemas/generated/config.ts';
import { definitionOf } from '../widgets/definitions.ts';
import type { Evaluation } from './evaluation.ts';
import { entryPlace, isLoop, locate, locateList, type Place, type Scope } from './places.ts';

/** A field's value, if the question applies and the value can be read. */
export function answerAt(evaluation: Evaluation, place: Place): unknown {
  if (!evaluation.applies(place)) return undefined;
  const { value, problems } = evaluation.reading(place);
  return problems.length === 0 ? value : undefined;
}

export function entriesOf(evaluation: Evaluation, loop: Place): Place[] {
  return evaluation.entryKeys(loop).map((key) => entryPlace(loop, key));
}

/** The groups and entries that a list's name stands for, leaving out any that do not apply. */
export function membersOf(evaluation: Evaluation, scope: Scope, list: string): Place[] {
  const members: Place[] = [];
  for (const place of locateList(evaluation.questionnaire, scope, list)) {
    if (!evaluation.applies(place)) continue;
    members.push(...(isLoop(place) ? entriesOf(evaluation, place) : [place]));
  }
  return members;
}

/**
 * An answer as conditions see it: a coded answer is its code, and a loop or a list of ticks is its
 * length. To a test with `includes`, it is whether that option is ticked.
 */
export function comparableAnswer(
  evaluation: Evaluation,
  scope: Scope,
  reference: InputReference & Pick<InputTest, 'includes'>,
): Scalar | undefined {
  const target = locate(evaluation.questionnaire, scope, reference);
  if (!target) return undefined;
  const { place, parts } = target;
  if (isLoop(place)) {
    return evaluation.applies(place) ? evaluation.entryKeys(place).length : undefined;
  }
  const keys = parts.length > 0 ? parts : (definitionOf(place.question.input)?.identity ?? []);
  const value = valueAt(answerAt(evaluation, place), keys);
  if (isList(value))
    return reference.includes === undefined ? value.length : value.includes(reference.includes);
  return isScalar(value) ? value : undefined;
}
