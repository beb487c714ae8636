import { onceForEach } from './memo.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

/** Own keys only, so that a question named `constructor` finds nothing it was not given. */
export function valueUnder(parent: unknown, key: string): unknown {
  if (isList(parent)) return parent[Number(key)];
  return isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

export function valueAt(data: unknown, keys: readonly string[]): unknown {
  return keys.reduce(valueUnder, data);
}

const keysOf = onceForEach((path: string): readonly string[] => path.split('.'));

/** For a path with dots, such as `address.postalCode`. */
export function valueAtPath(data: unknown, path: string): unknown {
  return valueAt(data, keysOf(path));
}

/** A copy with one value replaced. */
export function withValueAt(data: unknown, keys: readonly string[], value: unknown): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return value;
  const child = withValueAt(valueUnder(data, key), rest, value);
  if (isList(data)) return Object.assign([...data], { [Number(key)]: child });
  return { ...(isRecord(data) && data), [key]: child };
}

/** Deep equality of JSON values, in any key order. Null and absent are the same. */
export function sameValue(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (isList(left) && isList(right)) {
    return left.length === right.length && left.every((item, at) => sameValue(item, right[at]));
  }
  if (isRecord(left) && isRecord(right)) {
    return Object.keys({ ...left, ...right }).every((key) => sameValue(left[key], right[key]));
  }
  return (left ?? null) === (right ?? null);
}

/** PostgreSQL refuses a NUL, and half of a surrogate pair has no UTF-8. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && !/\p{Cs}/u.test(text);
}
