import { eachScheme } from '#config/checks/check.ts';
import { inside } from '#config/checks/references/mentions.ts';
import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { isArithmetic, locateList, operandsOf, type Scope } from '#renderer/engine/index.ts';
import type { Expression } from '#schemas/generated/config.ts';
import { expressionOf, stepsOf } from '#schemas/tariff.ts';
import { possibleValues, type Declarations } from '../reachability/possible-values.ts';
import { typeWords } from '../reachability/test-faults.ts';

function mustBeNumber(declarations: Declarations, node: Expression, scope: Scope): Finding[] {
  const { type } = possibleValues(declarations, node, scope);
  if (type === 'number' || type === 'unknown') return [];
  const message = `This is ${typeWords[type]}, and a number is needed here. Turn it into one with "cases" or a table.`;
  return [errorAt(positionOf(node), 'wrong-type', message)];
}

function faultsIn(declarations: Declarations, node: Expression, scope: Scope): Finding[] {
  const operands = operandsOf(node);
  const scopes =
    'over' in node ? locateList(declarations.questionnaire, scope, node.over).map(inside) : [scope];
  const divisors = 'divide' in node ? operands.slice(1) : [];
  return [
    ...(isArithmetic(node) || 'round' in node ? operands : []).flatMap((each) =>
      mustBeNumber(declarations, each, scope),
    ),
    ...divisors
      .filter((each) => 'value' in each && each.value === 0)
      .map((each) =>
        errorAt(positionOf(each), 'impossible-value', 'Nothing can be divided by nought.'),
      ),
    ...scopes.flatMap((from) => operands.flatMap((each) => faultsIn(declarations, each, from))),
  ];
}

/** Sums that can never be worked out. */
export const arithmetic = eachScheme((scheme, brand) => {
  const declarations = { ...brand, questionnaire: scheme.questionnaire };
  const steps = stepsOf(scheme).flatMap(({ step }) => expressionOf(step) ?? []);
  return [
    ...steps.flatMap((each) => mustBeNumber(declarations, each, undefined)),
    ...[...steps, ...scheme.questionnaire.facts.values()].flatMap((each) =>
      faultsIn(declarations, each, undefined),
    ),
  ];
});
