import type { LookupTable } from '#schemas/generated/config.ts';

/** Builds an index the first time a table needs it, and lets it go with the table. */
export function oncePerTable<Index>(
  build: (table: LookupTable) => Index,
): (table: LookupTable) => Index {
  const built = new WeakMap<LookupTable, Index>();
  return (table) => {
    const index = built.get(table) ?? build(table);
    built.set(table, index);
    return index;
  };
}
