// The fewest `before`s and `after`s that put a keyed list in the order that is wanted.
import { diffArrays } from 'diff';
import { mergeList } from '#config/layers/keyed-list.ts';
import { emptyReport } from '#config/report.ts';
import { listOf, memberAt, recordOf, startOf } from '#config/source/positions.ts';
import { sameValue } from '#foundation/data.ts';
import { nameOf } from './paths.ts';

export type Entry = Record<string, unknown>;

const nowhere = startOf('');

function asRead(entries: readonly Entry[]): unknown[] {
  const read = entries.map((entry) =>
    recordOf(
      nowhere,
      Object.entries(entry).map(([key, value]) => memberAt(nowhere, key, value)),
    ),
  );
  return listOf(
    nowhere,
    read.map((entry) => memberAt(nowhere, '', entry)),
  );
}

const targetOf = ({ before, after }: Entry): unknown => before ?? after;

const unplaced = ({ before: _before, after: _after, ...entry }: Entry): Entry => entry;

/** `own` are the layer's entries, and the others are names. */
export function inOrder(own: Entry[], key: string, inherited: string[], wanted: string[]): Entry[] {
  const base = asRead(inherited.map((name) => ({ [key]: name })));
  const orderOf = (entries: Entry[]): string[] => {
    const merging = { key, mergeEntry: (_earlier: unknown, entry: Entry) => entry };
    return mergeList(base, asRead(entries), merging, emptyReport()).map(nameOf);
  };
  const isRight = (entries: Entry[]): boolean => sameValue(orderOf(entries), wanted);
  const pin = (entries: Entry[], name: string, side?: 'before' | 'after'): Entry[] => {
    const target = side && wanted[wanted.indexOf(name) + (side === 'after' ? -1 : 1)];
    const index = entries.findIndex((entry) => nameOf(entry) === name);
    const old = entries[index] ?? { [key]: name };
    // A directive that only changes its target keeps its line.
    const entry =
      side && target ? { ...(side in old ? old : unplaced(old)), [side]: target } : unplaced(old);
    const isIdle = Object.keys(entry).length === 1 && inherited.includes(name);
    return index < 0
      ? entries.concat(isIdle ? [] : entry)
      : entries.toSpliced(index, 1, ...(isIdle ? [] : [entry]));
  };
  const unpin = (entries: Entry[], which: (target: unknown) => boolean): Entry[] =>
    entries
      .filter((entry) => targetOf(entry) !== undefined && which(targetOf(entry)))
      .reduce((rest, entry) => pin(rest, nameOf(entry)), entries);

  const entries = unpin(own, (target) => !wanted.includes(String(target)));
  if (isRight(entries)) return entries;

  // The layer's new entries need no directive among themselves: they are written in order.
  const isNew = (entry: Entry): boolean => !inherited.includes(nameOf(entry));
  const bare = unpin(entries, () => true);
  const sorted = bare
    .filter(isNew)
    .sort((a, b) => wanted.indexOf(nameOf(a)) - wanted.indexOf(nameOf(b)));
  const plain = bare.map((entry) => (isNew(entry) && sorted.shift()) || entry);
  if (isRight(plain)) return plain;

  const now = orderOf(entries);
  const without = (names: string[], name: string): string[] =>
    names.filter((each) => each !== name);
  const sides = [undefined, 'after', 'before'] as const;
  const weight = (each: Entry[]): number => each.length + each.filter(targetOf).length;
  const [lightest] = wanted
    .filter((name) => sameValue(without(now, name), without(wanted, name)))
    .flatMap((mover) => {
      const followers = entries.filter((entry) => targetOf(entry) === mover).map(nameOf);
      return sides
        .map((side) => followers.reduce((rest, name) => pin(rest, name, side), entries))
        .flatMap((freed) => sides.map((side) => pin(freed, mover, side)));
    })
    .filter(isRight)
    .sort((a, b) => weight(a) - weight(b));
  if (lightest) return lightest;

  const parts = diffArrays(orderOf(plain), wanted);
  const settled = parts.find(({ added, removed }) => !added && !removed)?.value[0] ?? '';
  return parts
    .flatMap(({ added, value }) => (added ? value : []))
    .reduce(
      (rest, name) =>
        pin(rest, name, wanted.indexOf(name) < wanted.indexOf(settled) ? 'before' : 'after'),
      plain,
    );
}
