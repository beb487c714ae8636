// A schema sees only downwards. So a rule is written on the innermost object that holds all that
// it tests, and from there it settles each outer test before it goes further in.
import type { Place } from '#renderer/engine/index.ts';
import { atomsOf, given, toSchema, type Atom, type Formula } from './formula.ts';
import type { JsonSchema } from './values.ts';

/** How many keys from the top an atom shares with the object at these keys. */
function sharedDepth({ keys }: Atom, owner: readonly string[]): number {
  const parting = owner.findIndex((key, depth) => keys[depth] !== key);
  return Math.min(parting < 0 ? owner.length : parting, keys.length - 1);
}

function branches(test: unknown, then: unknown, otherwise?: unknown): JsonSchema {
  const members = [
    ['if', test],
    ['then', then],
    ['else', otherwise],
  ];
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

function from(
  depth: number,
  owner: string[],
  when: Formula,
  demand: JsonSchema,
): JsonSchema | undefined {
  if (when === false) return undefined;
  const key = owner[depth];
  if (key === undefined) return when === true ? demand : branches(toSchema(when, depth), demand);
  const outer = atomsOf(when).find((atom) => sharedDepth(atom, owner) <= depth);
  if (outer) {
    const [yes, no] = [true, false].map((truth) =>
      from(
        depth,
        owner,
        given(when, (atom) => (atom === outer ? truth : undefined)),
        demand,
      ),
    );
    return (yes ?? no) && branches(toSchema(outer, depth), yes, no);
  }
  const inner = from(depth + 1, owner, when, demand);
  // No name begins with a digit, so this is a loop's entry.
  const step = /^\d/.test(key)
    ? { type: 'array', items: inner }
    : { type: 'object', properties: { [key]: inner } };
  return inner && step;
}

/** Makes a demand of the object that holds a question. `home` is the path of where to write it. */
export function placeRule(
  place: Place,
  when: Formula,
  demand: JsonSchema,
): { home: string; rule: JsonSchema } | undefined {
  const owner = place.keys.slice(0, -1);
  let depth = Math.min(owner.length, ...atomsOf(when).map((atom) => sharedDepth(atom, owner)));
  // Rules are written on objects, never on a list.
  if (/^\d/.test(owner[depth] ?? '')) depth -= 1;
  const rule = from(depth, owner, when, demand);
  return rule && { home: owner.slice(0, depth).join('.'), rule };
}
