// Conditions with each answer or fact that they test taken as free. What cannot happen here cannot
// happen at all, which settles at once what a search of every driver's answers never could.
import { visitor } from '#domain/product.ts';
import { onceFor } from '#foundation/memo.ts';
import {
  decide,
  judgeContext,
  passes,
  testsIn,
  testsTheViewer,
  type Scope,
  type Truth,
} from '#renderer/engine/index.ts';
import type { Condition, Scalar } from '#schemas/generated/config.ts';
import { isComparison, outcomesOf, samplesOf, type Comparison } from './comparisons.ts';
import type { Setting } from './explore.ts';
import { possibleValues, type Declarations } from './possible-values.ts';

/** By subject. Undefined is no value. */
export type Values = ReadonlyMap<string, Scalar | undefined>;

export interface Case {
  values: Values;
  /** The indexes of the conditions that hold, or that might. */
  holding: number[];
}

const mostCases = 50_000;

export const keyOf = onceFor((test: Comparison): string =>
  'fact' in test
    ? `fact ${test.fact}`
    : `input ${test.input} ${test.section ?? ''} ${test.includes ?? ''}`,
);

export function truthOf(condition: Condition, values: Values, setting?: Setting): Truth {
  return decide(condition, (test) => {
    if (isComparison(test)) {
      return values.has(keyOf(test)) ? passes(test, values.get(keyOf(test))) : undefined;
    }
    if (!setting || testsTheViewer(test)) return undefined;
    return judgeContext(test, { ...setting, policy: false, viewer: visitor });
  });
}

/** Undefined when there are too many. The `limits` only split the values more finely. */
export function casesOf(
  declarations: Declarations,
  conditions: readonly Condition[],
  scope: Scope,
  { setting, limits = [] }: { setting?: Setting; limits?: readonly Comparison[] } = {},
): Case[] | undefined {
  const tests = conditions.flatMap(testsIn).filter(isComparison);
  const subjects = [...new Map(tests.map((test) => [keyOf(test), test]))].map(([key, subject]) => {
    const own = [...tests.filter((test) => keyOf(test) === key), ...limits];
    const samples = samplesOf(possibleValues(declarations, subject, scope), own);
    const outcome = outcomesOf(own);
    const distinct = new Map(samples.map((value) => [outcome(value), value]));
    return { key, samples: [...distinct.values(), undefined] };
  });

  const cases: Case[] = [];
  const split = (values: Values, alive: [number, Condition][]): boolean => {
    const left = alive.filter(([, condition]) => truthOf(condition, values, setting) !== false);
    const subject = subjects[values.size];
    if (subject && left.some(([, each]) => truthOf(each, values, setting) === undefined)) {
      return subject.samples.every((value) => split(new Map(values).set(subject.key, value), left));
    }
    return cases.push({ values, holding: left.map(([index]) => index) }) <= mostCases;
  };
  return split(new Map(), [...conditions.entries()]) ? cases : undefined;
}
