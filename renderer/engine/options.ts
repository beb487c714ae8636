import type { Evaluation } from './evaluation.ts';
import { holds } from './expressions.ts';
import type { Place } from './places.ts';

/** The options that the other answers have taken away, as text. */
export function withdrawnOptions(evaluation: Evaluation, { question, parent }: Place): string[] {
  return Object.entries(question.input.meta?.conditionalOptions ?? {})
    .filter(([, condition]) => !holds(evaluation, parent, condition))
    .map(([option]) => option);
}
