import type { ChoiceNode } from '#schemas/generated/config.ts';
import { accept, blank, refuse, type WidgetDefinition } from '../definition.ts';

/** The choices that lead to an id, from the top level down. Empty when the tree lacks it. */
export function trailTo(nodes: readonly ChoiceNode[], id: unknown): ChoiceNode[] {
  for (const node of nodes) {
    if (node.id === id) return [node];
    const below = trailTo(node.choices ?? [], id);
    if (below.length > 0) return [node, ...below];
  }
  return [];
}

export function leavesOf(nodes: readonly ChoiceNode[]): string[] {
  return nodes.flatMap((node) => (node.choices ? leavesOf(node.choices) : [node.id]));
}

/** The tree as it is offered. A branch goes with the last of its choices. */
export function pruned(nodes: readonly ChoiceNode[], withdrawn: readonly string[]): ChoiceNode[] {
  return nodes
    .filter(({ id }) => !withdrawn.includes(id))
    .map(({ id, choices }) => ({ id, choices: choices && pruned(choices, withdrawn) }))
    .filter(({ choices }) => choices?.length !== 0);
}

/** What is typed is the deepest choice made, so choosing higher up discards all that was below. */
export const cascadingChoice: WidgetDefinition = {
  read: (typed, { input, withdrawn = [] }) => {
    if (typed === '') return blank;
    const { choices = [] } = input.meta ?? {};
    let node = trailTo(pruned(choices, withdrawn), typed).at(-1);
    while (node?.choices?.length === 1) node = node.choices[0];
    if (!node) return trailTo(choices, typed).length > 0 ? blank : refuse('enum');
    return node.choices ? refuse('incomplete') : accept(node.id);
  },
  summarise: (value, { input, wording }) =>
    trailTo(input.meta?.choices ?? [], value)
      .map(({ id }) => wording.options?.[id] ?? id)
      .join(' – '),
  errors: ['enum', 'incomplete'],
  settings: { choices: 'required', columns: 'optional', conditionalOptions: 'optional' },
};
