// A price taken apart, for staff and authors. None of it may reach a customer.
import { nearestNumber, wholeNumber, type Ratio } from '#foundation/ratio.ts';
import {
  conditionsIn,
  expressionValue,
  operandsOf,
  testsIn,
  type Evaluation,
} from '#renderer/engine/index.ts';
import type { PriceStep, PricedLine } from '#schemas/generated/api.ts';
import type { Condition, Expression } from '#schemas/generated/config.ts';
import { expressionOf } from '#schemas/tariff.ts';
import type { WorkedLine } from './price.ts';
import type { Step } from './step.ts';

type Subject = Extract<Expression, { input: string } | { fact: string }>;

const testedBy = (condition: Condition): Subject[] =>
  testsIn(condition).filter((test) => 'input' in test || 'fact' in test);

/** What is inside a list has a value for each entry, so it is left out. */
function subjectsOf(expression: Expression): Subject[] {
  if ('input' in expression || 'fact' in expression) return [expression];
  if ('over' in expression || 'count' in expression) return [];
  return [
    ...conditionsIn(expression).flatMap(testedBy),
    ...operandsOf(expression).flatMap(subjectsOf),
  ];
}

function givenTo(evaluation: Evaluation, { origin }: Step): PriceStep['given'] {
  const step = origin?.step;
  if (!step) return [];
  const expression = expressionOf(step);
  const rows = origin.row === undefined ? step.rows : step.rows?.slice(origin.row - 1, origin.row);
  const subjects = expression
    ? subjectsOf(expression)
    : (rows ?? []).flatMap(({ when }) => testedBy(when));
  const named = new Map(subjects.map((each) => ['input' in each ? each.input : each.fact, each]));
  return [...named].map(([name, subject]) => ({
    name,
    value: expressionValue(evaluation, undefined, subject),
  }));
}

const inPence = (price?: Ratio): number | undefined => price && Number(wholeNumber(price));

export function explainStep(evaluation: Evaluation, step: WorkedLine['steps'][number]): PriceStep {
  const { id, kind, value, running, fault, origin, reads } = step;
  return {
    id,
    kind,
    value: kind === 'factor' || kind === 'add' ? value && nearestNumber(value) : inPence(value),
    running: inPence(running),
    fault,
    given: givenTo(evaluation, step),
    key: origin?.key,
    row: origin?.row,
    tables: [...new Map(reads.map((read) => [`${read.file} ${read.lines.join()}`, read])).values()],
  };
}

export function explainLine(evaluation: Evaluation, { id, steps, price }: WorkedLine): PricedLine {
  return { id, total: inPence(price), steps: steps.map((step) => explainStep(evaluation, step)) };
}
