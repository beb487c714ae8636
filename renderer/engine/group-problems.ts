// What is wrong with a group or a loop as a whole.
import { entriesOf, answerAt } from './answers.ts';
import type { Evaluation, Problem } from './evaluation.ts';
import { childPlaces, isLoop, type Place } from './places.ts';
import { isOnPolicy } from './policy-answers.ts';
import { schemaProblems } from './schemas/schema-problem.ts';

/** The valid answers that this viewer sees. A box that is not ticked is no answer. */
function givenAt(evaluation: Evaluation, place: Place): unknown {
  if (!evaluation.visible(place)) return undefined;
  if (place.question.kind === 'field') {
    const answer = answerAt(evaluation, place);
    return answer === false && place.question.input.type === 'checkbox' ? undefined : answer;
  }
  const parts = isLoop(place)
    ? entriesOf(evaluation, place).map((entry) => givenAt(evaluation, entry) ?? {})
    : Object.fromEntries(
        childPlaces(place)
          .map((child) => [child.question.input.name, givenAt(evaluation, child)])
          .filter(([, answer]) => answer !== undefined),
      );
  return Object.keys(parts).length > 0 ? parts : undefined;
}

const onlyCounts = (schema: object = {}): boolean =>
  Object.keys(schema).every((keyword) => keyword === 'minItems' || keyword === 'maxItems');

export function loopProblems(evaluation: Evaluation, loop: Place, required: boolean): Problem[] {
  const keys = evaluation.entryKeys(loop);
  if (keys.length === 0) return required ? [{ code: 'noEntries' }] : [];
  // Reading the entries would have the loop judged again at every keystroke inside it.
  const entries = onlyCounts(loop.question.input.schema) ? keys : givenAt(evaluation, loop);
  return schemaProblems(evaluation, loop, entries);
}

export function groupProblems(evaluation: Evaluation, group: Place, required: boolean): Problem[] {
  if (!required && !group.question.input.schema) return [];
  const given = givenAt(evaluation, group);
  const problems =
    required && !given ? [{ code: 'required' }] : schemaProblems(evaluation, group, given ?? {});
  // What a policy was sold with stands until it is changed.
  const isHeld = isOnPolicy(evaluation.context, group, evaluation.typed(group));
  return isHeld ? [] : problems;
}
