import { isList, isRecord } from '#foundation/data.ts';
import { onceFor } from '#foundation/memo.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { warningAt } from '../findings.ts';
import { dereference, schemaOfKey, type Schema } from '../language/schemas.ts';
import { emptyReport, type Report } from '../report.ts';
import { membersOf, positionOf, recordOf, withOnly, withoutKeys } from '../source/positions.ts';
import { mergeList } from './keyed-list.ts';

// A borrowing input's layers wait here: what they remove or move is in an input not yet known.
const waiting = new WeakMap<object, Answers[]>();

/** The layers of an input that has or had `from`, to be laid over the input that it names. */
export function waitingLayers(input: Answers): Answers[] | undefined {
  return waiting.get(input);
}

function wait(base: Answers | undefined, patch: Answers): Answers {
  const identity = [...(base ? membersOf(base) : []), ...membersOf(patch)].filter(
    ({ key }) => key === 'name' || key === 'from',
  );
  const stub = recordOf(positionOf(base ?? patch), identity);
  const earlier = base ? (waiting.get(base) ?? [base]) : [];
  waiting.set(stub, [...earlier, withoutKeys(patch, ['from'])]);
  return stub;
}

/** Half of one condition and half of another would mean something that nobody wrote. */
export function replacesWhole({ $ref = '', anyOf = [] }: Schema): boolean {
  return /\/(Condition|Expression)$/.test($ref) || anyOf.some(replacesWhole);
}

/** What tells apart the entries of a list that layers merge. Any other list is replaced whole. */
export function keyOfList(schema: Schema): string | undefined {
  const { properties = {} } = dereference(dereference(schema).items ?? {});
  return ['id', 'name'].find((name) => name in properties);
}

function overlay(base: unknown, patch: unknown, schema: Schema, report: Report): unknown {
  if (replacesWhole(schema)) return patch;
  if (isRecord(patch)) return mergeRecord(isRecord(base) ? base : undefined, patch, schema, report);

  const { items = {} } = dereference(schema);
  const { properties = {} } = dereference(items);
  const key = keyOfList(schema);
  if (!key || !isList(patch)) return patch;
  const mergeEntry = (earlier: Answers | undefined, entry: Answers): Answers =>
    'from' in properties && ('from' in entry || (earlier && waiting.has(earlier)))
      ? wait(earlier, entry)
      : mergeRecord(earlier, entry, items, report);
  return mergeList(isList(base) ? base : undefined, patch, { key, mergeEntry }, report);
}

/** A step of a tariff has one source, so a layer that gives it another displaces the last. */
function displacedBy(patch: Answers, { $ref = '' }: Schema): string[] {
  if (!$ref.endsWith('/TariffFactor')) return [];
  const sources = ['rows', 'factor', 'add'];
  const gives = (key: string): boolean => (patch[key] ?? null) !== null;
  // "rows": null leaves a step with only its "otherwise", even if the base has moved them to a table.
  const dropsRows = patch.rows === null;
  const keys = gives('factor') || gives('add') ? [...sources, 'otherwise'] : sources;
  return dropsRows || sources.some(gives) ? keys.filter((key) => !(key in patch)) : [];
}

/** Lays one object over another. The schema says which values are conditions or keyed lists. */
export function mergeRecord(
  base: Answers | undefined,
  patch: Answers,
  schema: Schema,
  report: Report,
): Answers {
  const members = new Map((base ? membersOf(base) : []).map((member) => [member.key, member]));
  const displaced = displacedBy(patch, schema).filter(
    (key) => members.get(key)?.value !== undefined,
  );
  for (const key of displaced) members.delete(key);
  for (const member of membersOf(patch)) {
    const { key, value } = member;
    const removesTable = key === 'rows' && displaced.includes('factor');
    if (value === null && members.get(key)?.value === undefined && !removesTable) {
      const message = `null removes "${key}", but no base sets it here. Delete this, or correct the name.`;
      report.findings.push(warningAt(member.keyAt, 'stale-override', message));
    }
    const merged = overlay(members.get(key)?.value, value, schemaOfKey(schema, key), report);
    members.set(key, { ...member, value: merged ?? undefined });
  }
  const all = [...members.values()];
  return base ? recordOf(positionOf(base), all) : withOnly(patch, all);
}

const noBase: Answers = {};

/** Brands share most layers, and a save changes one. A merge that has anything to report is null. */
const faultlessMerge = onceFor((schema: Schema) =>
  onceFor((layer: Answers) =>
    onceFor((base: Answers) => {
      const report = emptyReport();
      const merged = mergeRecord(base === noBase ? undefined : base, layer, schema, report);
      return report.findings.length + report.doubts.size === 0 ? merged : null;
    }),
  ),
);

/** Undefined when there is neither a base nor a layer. */
export function mergeLayers(
  layers: readonly Answers[],
  schema: Schema,
  report: Report,
  base?: Answers,
): Answers | undefined {
  return layers.reduce<Answers | undefined>(
    (merged, layer) =>
      faultlessMerge(schema)(layer)(merged ?? noBase) ?? mergeRecord(merged, layer, schema, report),
    base,
  );
}
