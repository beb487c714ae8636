import { hash } from 'node:crypto';
import { isList, isRecord } from '#foundation/data.ts';

// A replacer would do the same, at several times the cost.
function withSortedKeys(value: unknown): unknown {
  if (isList(value)) return value.map(withSortedKeys);
  if (!isRecord(value) || value instanceof Date) return value;
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys(value[key]);
  return sorted;
}

/** The SHA-256 of a value's JSON, whatever the order of its keys. */
export function contentHash(value: unknown): string {
  return hash('sha256', JSON.stringify(withSortedKeys(value)));
}
