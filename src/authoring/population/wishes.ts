// What must be true of a customer for a condition to hold, or for a row of a table to be theirs.
import {
  exactValue,
  keyText,
  passes,
  type Evaluation,
  type Key,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Condition, Expression, FactTest } from '#schemas/generated/config.ts';
import { isComparison } from '../reachability/comparisons.ts';
import type { Random } from './random.ts';

export type Limits = Omit<FactTest, 'fact'>;

export interface Wish {
  expression: Expression;
  scope: Scope;
  limits: Limits;
}

export function allows(limits: Limits, value: ReturnType<typeof exactValue>): boolean {
  const { equals } = limits;
  const areWords = typeof equals === 'string' && typeof value === 'string';
  return areWords ? keyText(equals) === keyText(value) : passes({ ...limits, fact: '' }, value);
}

export function isMet(evaluation: Evaluation, { expression, scope, limits }: Wish): boolean {
  return allows(limits, exactValue(evaluation, scope, expression));
}

/** One way for it to hold. What it rules out is left to chance. */
export function wishesOfCondition(condition: Condition, scope: Scope, random: Random): Wish[] {
  const ofParts = (parts: Condition[]): Wish[] =>
    parts.flatMap((part) => wishesOfCondition(part, scope, random));
  if ('all' in condition) return ofParts(condition.all);
  if ('any' in condition) return ofParts([random.pick(condition.any) ?? []].flat());
  if ('not' in condition || !isComparison(condition)) return [];
  return [{ expression: condition, scope, limits: condition }];
}

export function wishesOfRow(keys: readonly Key[], row: number, scope: Scope): Wish[] {
  const bound = (cell: unknown): number | string | undefined =>
    typeof cell === 'number' || typeof cell === 'string' ? cell : undefined;
  return keys.map((key) => ({
    expression: key.expression,
    scope,
    limits:
      'cells' in key
        ? { equals: key.cells[row] ?? undefined }
        : { min: bound(key.from[row]), max: bound(key.to[row]) },
  }));
}
