import { isRecord, sameValue } from '#foundation/data.ts';
import type { AuditChange } from '#schemas/generated/api.ts';

function compare(path: string[], before: unknown, after: unknown): AuditChange[] {
  if (!isRecord(before ?? {}) || !isRecord(after ?? {})) {
    const change = {
      field: path.join('.'),
      before: before ?? undefined,
      after: after ?? undefined,
    };
    return sameValue(change.before, change.after) ? [] : [change];
  }
  const [was, is] = [isRecord(before) ? before : {}, isRecord(after) ? after : {}];
  return Object.keys({ ...was, ...is }).flatMap((key) =>
    compare([...path, key], was[key], is[key]),
  );
}

const asJson = (value: object): unknown => JSON.parse(JSON.stringify(value));

/** Each value that differs, under its dotted path. A list counts as one value. */
export function changesBetween(before: object = {}, after: object = {}): AuditChange[] {
  return compare([], asJson(before), asJson(after));
}
