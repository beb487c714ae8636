/** Numbers sorted by key, so that all the keys with one prefix lie side by side. */
export interface PrefixList {
  keys: readonly string[];
  values: Uint32Array;
}

/** The values of one key keep their order. */
export function toPrefixList(keys: readonly string[], values: readonly number[]): PrefixList {
  const sorted = [...keys.keys()].sort((a, b) => {
    const [left = '', right = ''] = [keys[a], keys[b]];
    return left < right ? -1 : Number(left > right);
  });
  return {
    keys: sorted.map((at) => keys[at] ?? ''),
    values: Uint32Array.from(sorted, (at) => values[at] ?? 0),
  };
}

export function valuesOf({ keys, values }: PrefixList, key: string): Uint32Array {
  return values.subarray(firstAtOrAfter(keys, key), firstAtOrAfter(keys, `${key}\0`));
}

export function valuesStarting({ keys, values }: PrefixList, prefix: string): Uint32Array {
  return values.subarray(firstAtOrAfter(keys, prefix), firstAtOrAfter(keys, `${prefix}\uffff`));
}

function firstAtOrAfter(keys: readonly string[], key: string): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((keys[middle] ?? key) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}
