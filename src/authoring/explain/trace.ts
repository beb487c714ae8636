// A condition worked through: how each part came out, on what value, and where it is written.
import { positionOf, type Position } from '#config/source/positions.ts';
import {
  comparableAnswer,
  factValue,
  holds,
  locate,
  type Evaluation,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Condition } from '#schemas/generated/config.ts';
import { conditionInWords, valueInWords } from '../conditions/in-words.ts';

export interface Trace {
  text: string;
  holds: boolean;
  /** The answer or the fact that was tested, as it now stands. */
  actual?: string;
  /** The place of that answer. */
  path?: string;
  /** Where that fact is defined. */
  definedAt?: Position;
  /** How its parts combine. */
  heading?: string;
  parts?: Trace[];
}

export function traceOf(evaluation: Evaluation, scope: Scope, condition: Condition): Trace {
  const { questionnaire } = evaluation;
  const outcome = { text: conditionInWords(condition), holds: holds(evaluation, scope, condition) };
  const made = (heading: string, parts: Condition[]): Trace => ({
    ...outcome,
    heading,
    parts: parts.map((part) => traceOf(evaluation, scope, part)),
  });
  if ('all' in condition) return made('all of these', condition.all);
  if ('any' in condition) return made('any of these', condition.any);
  if ('not' in condition) return made('not this', [condition.not]);
  if ('input' in condition) {
    const actual = valueInWords(comparableAnswer(evaluation, scope, condition));
    return { ...outcome, actual, path: locate(questionnaire, scope, condition)?.place.path };
  }
  if (!('fact' in condition)) return outcome;
  const meaning = questionnaire.facts.get(condition.fact);
  const actual = valueInWords(factValue(evaluation, scope, condition.fact));
  return { ...outcome, actual, definedAt: meaning && positionOf(meaning) };
}
