import { displayPath } from '#config/findings.ts';
import { isList, isScalar, sameValue } from '#foundation/data.ts';
import type { Part } from './parts.ts';

export interface Change {
  change: 'added' | 'removed' | 'changed';
  kind: string;
  id: string;
  details: string[];
  /** In the old folder for a removal, and otherwise in the new. */
  file?: string;
  line?: number;
}

export interface Pair {
  before?: Part;
  after?: Part;
}

const keyOf = ({ kind, id }: Part): string => `${kind} ${id}`;
const withinForm = ({ id }: Part): string => id.slice(id.indexOf('.') + 1);

/** Each part with its former self. A question may have been renamed, or moved to another section. */
export function pairUp(before: readonly Part[], after: readonly Part[]): Pair[] {
  const left = new Map(before.map((part) => [keyOf(part), part]));
  const take = (part: Part | undefined): Part | undefined => {
    if (part) left.delete(keyOf(part));
    return part;
  };
  const formerly = (part: Part): Part | undefined => {
    const names = [withinForm(part), ...(part.input?.renamedFrom ?? [])];
    const parent = part.id.slice(0, part.id.lastIndexOf('.'));
    const gone = [...left.values()].filter(({ input }) => input && part.input);
    return (
      gone.find(({ id }) => names.some((name) => id === `${parent}.${name}`)) ??
      gone.find((old) => names.includes(withinForm(old)))
    );
  };
  const pairs = after
    .map((part) => ({ before: take(left.get(keyOf(part))), after: part }))
    .map((pair) => ({ ...pair, before: pair.before ?? take(formerly(pair.after)) }));
  return [...pairs, ...[...left.values()].map((part) => ({ before: part }))];
}

function show(value: unknown): string {
  if (isList(value) && value.every(isScalar)) return value.join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function describeSetting(key: string, before: unknown, after: unknown): string {
  if (before === undefined) return `${key}: ${show(after)} (new)`;
  if (after === undefined) return `${key}: ${show(before)} (removed)`;
  if (key === 'options' && isList(before) && isList(after)) {
    const added = after.filter((option) => !before.includes(option));
    const removed = before.filter((option) => !after.includes(option));
    const news = [
      added.length > 0 && `added ${show(added)}`,
      removed.length > 0 && `removed ${show(removed)}`,
    ];
    return `options: ${news.filter(Boolean).join('; ') || 'reordered'}`;
  }
  return `${key}: ${show(before)} → ${show(after)}`;
}

function reordering({ order: before = [] }: Part, { order: after = [] }: Part): string[] {
  const stays = (id: string): boolean => before.includes(id) && after.includes(id);
  return sameValue(before.filter(stays), after.filter(stays))
    ? []
    : [`now in the order ${show(after)}`];
}

function changeOf(change: Change['change'], part: Part, details: string[], key?: string): Change {
  const at = part.at?.(key);
  const { kind, id } = part;
  return { change, kind, id, details, ...(at && { file: displayPath(at.file), line: at.line }) };
}

export function changesIn({ before, after }: Pair): Change[] {
  if (!after) return before ? [changeOf('removed', before, [])] : [];
  if (!before) {
    const isBulky = after.at === undefined && !after.isListed;
    const details = Object.entries(after.settings).map(([key, value]) => `${key}: ${show(value)}`);
    return [changeOf('added', after, isBulky ? [] : details)];
  }
  const keys = Object.keys({ ...before.settings, ...after.settings }).filter(
    (key) => !sameValue(before.settings[key], after.settings[key]),
  );
  const details = [
    ...(before.id === after.id ? [] : [`was ${before.id}`]),
    ...keys.map((key) => describeSetting(key, before.settings[key], after.settings[key])),
    ...reordering(before, after),
  ];
  return details.length > 0 ? [changeOf('changed', after, details, keys[0]?.split('.')[0])] : [];
}
