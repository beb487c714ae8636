// Finding and replacing a value of a merged document by its path.
import { isList, isRecord, valueUnder } from '#foundation/data.ts';
import { EditError, type Path } from './operations.ts';

/** A nameless entry has the empty name. */
export function nameOf(entry: unknown): string {
  const name = valueUnder(entry, 'id') ?? valueUnder(entry, 'name');
  return typeof name === 'string' ? name : '';
}

export const listIn = (value: unknown): unknown[] => (isList(value) ? value : []);

export const recordIn = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

export function indexIn(list: readonly unknown[], step: Path[number] | undefined): number {
  if (typeof step !== 'number') return list.findIndex((entry) => nameOf(entry) === step);
  return step < list.length ? step : -1;
}

export function at(value: unknown, path: Path): unknown {
  return path.reduce(
    (parent, step) =>
      isList(parent) ? parent[indexIn(parent, step)] : valueUnder(parent, String(step)),
    value,
  );
}

export const gone = (name: Path[number] | undefined): EditError =>
  new EditError(`There is no "${name}" here. It may have been renamed or removed.`);

/** A copy with one value replaced. Without a value, its key or its entry is left out. */
export function put(parent: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (isList(parent)) {
    const index = indexIn(parent, step);
    if (index < 0) throw gone(step);
    const entry = put(parent[index], rest, value);
    return parent.toSpliced(index, 1, ...(entry === undefined ? [] : [entry]));
  }
  if (parent === undefined && value === undefined) return undefined;
  const child = put(valueUnder(parent, String(step)), rest, value);
  const entries = Object.entries({ ...recordIn(parent), [step]: child });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
