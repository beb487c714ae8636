// A large table has millions of names. Only where each came from is kept, and a search spells out
// again the few that it looks at.
import type { LookupRow } from '#schemas/generated/config.ts';

type Speller = (row: LookupRow) => string[];

/** Every name of some rows. Each has the place of its row, and says which of that row's it is. */
export interface Names {
  texts: string[];
  places: number[];
  variants: number[];
}

/** Names in order, so that all those with one prefix lie side by side. */
export interface PrefixList {
  rows: readonly LookupRow[];
  spell: Speller;
  places: Uint32Array;
  variants: Uint8Array;
}

export function namesOf(rows: readonly LookupRow[], spell: Speller): Names {
  const names: Names = { texts: [], places: [], variants: [] };
  rows.forEach((row, place) =>
    spell(row).forEach((text, variant) => {
      names.texts.push(text);
      names.places.push(place);
      names.variants.push(variant);
    }),
  );
  return names;
}

/** Rows of one name keep their order. */
export function toPrefixList(
  rows: readonly LookupRow[],
  spell: Speller,
  { texts, places, variants } = namesOf(rows, spell),
): PrefixList {
  const sorted = texts
    .map((_, at) => at)
    .sort((a, b) => {
      const left = texts[a] ?? '';
      const right = texts[b] ?? '';
      return left < right ? -1 : Number(left !== right);
    });
  return {
    rows,
    spell,
    places: new Uint32Array(sorted.map((at) => places[at] ?? 0)),
    variants: new Uint8Array(sorted.map((at) => variants[at] ?? 0)),
  };
}

/** How many items of a sorted list come before some point. */
export function countBefore(length: number, isBefore: (at: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function placesBetween(list: PrefixList, first: string, end: string): Uint32Array {
  const { rows, spell, places, variants } = list;
  const positionOf = (name: string): number =>
    countBefore(places.length, (at) => {
      const row = rows[places[at] ?? 0];
      return row !== undefined && (spell(row)[variants[at] ?? 0] ?? '') < name;
    });
  return places.subarray(positionOf(first), positionOf(end));
}

export function placesNamed(list: PrefixList, name: string): Uint32Array {
  return placesBetween(list, name, `${name}\0`);
}

export function placesStarting(list: PrefixList, prefix: string): Uint32Array {
  return placesBetween(list, prefix, `${prefix}\uffff`);
}
