/** Values sorted by key, so that all the keys with one prefix lie side by side. */
export type PrefixList<Value> = readonly { key: string; value: Value }[];

export interface Span {
  from: number;
  to: number;
}

export function toPrefixList<Value>(
  values: readonly Value[],
  keysOf: (value: Value) => readonly string[],
): PrefixList<Value> {
  return values
    .flatMap((value) => keysOf(value).map((key) => ({ key, value })))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
}

/** Where the keys that start with `prefix` lie. */
export function spanOf<Value>(list: PrefixList<Value>, prefix: string): Span {
  return { from: firstAtOrAfter(list, prefix), to: firstAtOrAfter(list, `${prefix}\uffff`) };
}

export function* valuesIn<Value>(list: PrefixList<Value>, { from, to }: Span): Generator<Value> {
  for (let at = from; at < to; at++) {
    const item = list[at];
    if (item) yield item.value;
  }
}

function firstAtOrAfter<Value>(list: PrefixList<Value>, key: string): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((list[middle]?.key ?? key) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}
