// Whatever names an option must name one that is there, or it would quietly never apply.
import {
  locate,
  testsIn,
  testsTheViewer,
  type Questionnaire,
  type Scope,
} from '#renderer/engine/index.ts';
import { optionsOf } from '#renderer/widgets/index.ts';
import type { Input, InputTest } from '#schemas/generated/config.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { keyPositionOf, positionOf, type Position } from '../../source/positions.ts';
import { notA } from '../../suggest.ts';
import { eachQuestion, eachScheme, type Check } from '../check.ts';
import { allMentions } from '../references/mentions.ts';
import { everyChoice } from './choice-trees.ts';

function unknownOption(input: Input, option: unknown, known: unknown[], at: Position): Finding[] {
  if (known.length === 0 || known.includes(option)) return [];
  const message = notA(String(option), `an option of "${input.name}"`, known.map(String));
  return [errorAt(at, 'impossible-value', message)];
}

const inSettings = eachQuestion(({ input }) => {
  const { exclusive = [], conditionalOptions = {}, choices } = input.meta ?? {};
  const names = [...optionsOf(input).map(String), ...everyChoice(choices).map(({ id }) => id)];
  const ofViewer = Object.values(conditionalOptions).flatMap(testsIn).filter(testsTheViewer);
  return [
    ...exclusive.flatMap((each, at) =>
      unknownOption(input, each, optionsOf(input), positionOf(exclusive, at)),
    ),
    ...Object.keys(conditionalOptions).flatMap((each) =>
      unknownOption(input, each, names, keyPositionOf(conditionalOptions, each)),
    ),
    ...ofViewer.map((test) => {
      const [key = ''] = Object.keys(test);
      const message = `An option cannot depend on "${key}": its answer would count for one viewer and not for another.`;
      return errorAt(keyPositionOf(test, key), 'tests-viewer', message);
    }),
  ];
});

/** What is wrong with a test for a tick, or with any other on a list of them. */
export function tickFaults(questionnaire: Questionnaire, scope: Scope, test: InputTest): Finding[] {
  const input = locate(questionnaire, scope, test)?.place.question.input;
  if (!input) return [];
  const { input: name, section: _section, includes, ...others } = test;
  const fault = (key: string, message: string): Finding[] => [
    errorAt(keyPositionOf(test, key), 'wrong-type', message),
  ];
  if (input.type !== 'multiChoice') {
    return includes === undefined
      ? []
      : fault(
          'includes',
          `"${name}" is a ${input.type} input, and only a multiChoice includes anything. Use "equals".`,
        );
  }
  if (includes === undefined) {
    const named = [others.equals, ...(others.in ?? [])].find((each) => typeof each === 'string');
    const message = `"${name}" is a list of ticks. To test for one, write "includes": "${named}".`;
    return named === undefined ? [] : fault('equals' in test ? 'equals' : 'in', message);
  }
  const [other] = Object.keys(others);
  if (other)
    return fault(
      other,
      `"includes" stands alone. Put "${other}" in a test of its own, under "all".`,
    );
  return unknownOption(input, includes, optionsOf(input), positionOf(test, 'includes'));
}

const inTests = eachScheme((scheme, brand) =>
  allMentions(scheme, brand).flatMap(({ kind, node, scope }) =>
    kind === 'input' ? tickFaults(scheme.questionnaire, scope, node) : [],
  ),
);

export const options: Check = (brands) => [...inSettings(brands), ...inTests(brands)];
