import { onceFor } from '#foundation/memo.ts';
import type { LookupTable } from '#schemas/generated/config.ts';
import { readTrim, type Trim } from './read-trim.ts';

export interface Model {
  /** Derived from the names, and stored in answers: it must not change. */
  code: string;
  make: string;
  name: string;
  trims: Trim[];
}

export interface Catalogue {
  /** By code. Models are in alphabetical order of make and name, and so are their trims. */
  models: Map<string, Model>;
  trims: Map<string, Trim>;
}

const { compare } = new Intl.Collator('en-GB', { numeric: true, sensitivity: 'base' });

export function modelCode(make: string, model: string): string {
  return `MODEL:${make.trim()}:${model.trim()}`.toUpperCase();
}

export function sameName(a: string, b: string): boolean {
  return compare(a.trim(), b.trim()) === 0;
}

/** Read once for each table: reading it takes ten times as long as rating a quote. */
export const catalogueOf = onceFor(({ rows }: LookupTable): Catalogue => {
  const trims = rows
    .flatMap((row) => readTrim(row).trim ?? [])
    .sort(
      (a, b) => compare(a.make, b.make) || compare(a.model, b.model) || compare(a.trim, b.trim),
    );

  const models = new Map<string, Model>();
  for (const trim of trims) {
    const code = modelCode(trim.make, trim.model);
    const model = models.get(code) ?? { code, make: trim.make, name: trim.model, trims: [] };
    model.trims.push(trim);
    models.set(code, model);
  }
  return { models, trims: new Map(trims.map((trim) => [trim.vehicleCode, trim])) };
});

/** Why each row that the catalogue leaves out cannot be read. */
export function catalogueProblems(table: LookupTable): { code: string; message: string }[] {
  return table.rows.flatMap((row) =>
    readTrim(row).faults.map((message) => ({ code: row.code, message })),
  );
}
