import type { ChoiceNode } from '#schemas/generated/config.ts';
import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { eachQuestion, repeats } from '../check.ts';

export function everyChoice(nodes: readonly ChoiceNode[] = []): ChoiceNode[] {
  return nodes.flatMap((node) => [node, ...everyChoice(node.choices)]);
}

/** Only the last choice is stored, so an id must lead to one place in the whole tree. */
export const choiceTrees = eachQuestion(({ input }) =>
  repeats(everyChoice(input.meta?.choices), ({ id }) => id).map(([node]) =>
    errorAt(
      positionOf(node, 'id'),
      'duplicate-name',
      `"${node.id}" is already in this tree of choices.`,
    ),
  ),
);
