// Layering in reverse: what a layer must say for the merged result to be what is wanted.
import { dereference, schemaOfKey, type Schema } from '#config/language/schemas.ts';
import { keyOfList, replacesWhole } from '#config/layers/overlay.ts';
import { isList, isRecord, sameValue, valueUnder } from '#foundation/data.ts';
import { EditError } from './operations.ts';
import { inOrder, type Entry } from './order.ts';
import { at, listIn, nameOf, recordIn } from './paths.ts';

/** One place in a document. */
export interface Site {
  schema: Schema;
  /** What the layer says there. */
  own: unknown;
  inherited: unknown;
  /** The two merged. */
  current: unknown;
  wanted: unknown;
  /** The merged value there, if the layer said this and nothing else. */
  mergedWith(own: unknown): unknown;
  /** Whether to state even what the base has, because something else displaces it. */
  insists?: boolean;
}

const hasNull = (value: unknown): boolean =>
  value === null || (isRecord(value) && Object.values(value).some(hasNull));

function patchRecord(site: Site): Entry {
  const { own, inherited, wanted } = site;
  const current = isRecord(own) ? site.current : inherited;
  const keys = Object.keys({ ...recordIn(own), ...recordIn(wanted), ...recordIn(current) });
  const members = keys.map((key): [string, unknown] => [
    key,
    patchAt({
      ...site,
      schema: schemaOfKey(site.schema, key),
      own: valueUnder(own, key),
      inherited: valueUnder(inherited, key),
      current: valueUnder(current, key),
      wanted: valueUnder(wanted, key),
      mergedWith: (value) => valueUnder(site.mergedWith({ [key]: value }), key),
    }),
  ]);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

function patchEntry(list: Site, key: string, name: string): Entry[] {
  const [own, inherited, current, wanted] = [
    list.own,
    list.inherited,
    list.current,
    list.wanted,
  ].map((entries) => at(listIn(entries), [name]));
  const removal = { [key]: name, remove: true };
  if (!isRecord(wanted)) {
    if (inherited === undefined) return [];
    return [isRecord(own) && own.remove === true ? own : removal];
  }
  // What it borrows is not known until it is merged.
  if ('from' in wanted) return [wanted];
  const stated = isRecord(own) && own.remove !== true ? own : undefined;
  if (sameValue(current, wanted) && (stated || !own)) return stated ? [stated] : [];

  const identity = { [key]: name, ...(stated && 'from' in stated && { from: stated.from }) };
  const mergedWith = (value: unknown): unknown =>
    at(list.mergedWith([{ ...identity, ...recordIn(value) }]), [name]);
  const patch = patchRecord({
    ...list,
    schema: dereference(list.schema).items ?? {},
    own: stated,
    inherited: 'from' in identity ? mergedWith({}) : inherited,
    current,
    wanted,
    mergedWith,
  });
  const entry = key in patch ? patch : { [key]: name, ...patch };
  return Object.keys(entry).length === 1 && inherited !== undefined ? [] : [entry];
}

function patchList(site: Site, key: string): Entry[] {
  const [own = [], inherited = [], wanted = []] = [site.own, site.inherited, site.wanted].map(
    (list) => listIn(list).map(nameOf),
  );
  if ([...own, ...wanted].includes('')) {
    throw new EditError(`Each entry of this list needs its "${key}".`);
  }
  const repeated = wanted.find((name, index) => wanted.indexOf(name) < index);
  if (repeated)
    throw new EditError(`There is already a "${repeated}" here. Choose another ${key}.`);
  const list = isList(site.own) ? site : { ...site, current: site.inherited };
  const entries = [...new Set([...own, ...inherited, ...wanted])].flatMap((name) => {
    // One that borrows from nowhere is not in the merged list, and waits to be mended.
    const stated = recordIn(at(listIn(site.own), [name]));
    const isAdrift =
      'from' in stated && !wanted.includes(name) && !at(listIn(site.current), [name]);
    return isAdrift ? [stated] : patchEntry(list, key, name);
  });
  const adrift = entries.filter((entry) => !entry.remove && !wanted.includes(nameOf(entry)));
  const placed = entries.filter((entry) => !adrift.includes(entry));
  return [...inOrder(placed, key, inherited, wanted), ...adrift];
}

/** Undefined when the layer need say nothing. Whatever is already right is left as it was written. */
export function patchAt(site: Site): unknown {
  const { schema, own, inherited, current, wanted } = site;
  const isStale = inherited === undefined && hasNull(own);
  if (sameValue(current, wanted) && !isStale) return own;
  if (wanted === undefined || wanted === null) return inherited === undefined ? undefined : null;
  const key = isList(wanted) && keyOfList(schema);
  if (replacesWhole(schema) || !(key || isRecord(wanted))) {
    return sameValue(inherited, wanted) && !site.insists ? undefined : wanted;
  }
  const patch = key ? patchList(site, key) : patchRecord(site);
  return Object.keys(patch).length === 0 && inherited !== undefined ? undefined : patch;
}
