import { resolve } from 'node:path';
import { structuralChecks } from './checks/index.ts';
import { compileBrand } from './compile.ts';
import type { Configuration } from './configuration.ts';
import { draftBrand } from './draft-brand.ts';
import type { BrandDraft } from './draft.ts';
import { collate, errorAt, hasErrors, type Finding } from './findings.ts';
import { readLocales } from './layers/wording.ts';
import { readContents } from './source/contents.ts';
import { filesOf, readLineages } from './source/lineage.ts';
import { startOf } from './source/positions.ts';

export { formatFindings, type Finding } from './findings.ts';

export interface Loaded {
  /** Absent when any finding is an error. */
  configuration?: Configuration;
  findings: Finding[];
}

export interface Inspection extends Loaded {
  drafts: BrandDraft[];
  exampleFiles: string[];
}

/** Loads a folder, and also gives what the authors' deeper checks need. */
export async function inspectConfiguration(
  folder: string,
  read = readContents,
): Promise<Inspection> {
  const root = resolve(folder);
  const found: Finding[] = [];
  const { folders, lineages } = await readLineages(root, read, found);
  if (lineages.length === 0 && !hasErrors(found)) {
    const message = 'There is no brand here: no folder has a brand.json that is not abstract.';
    found.push(errorAt(startOf(root), 'missing-file', message));
  }
  const locales = await readLocales(read, found);
  const drafts = lineages.map((lineage) => draftBrand(lineage, locales, found));
  const findings = collate([...found, ...structuralChecks.flatMap((check) => check(drafts))]);
  return {
    ...(!hasErrors(findings) && { configuration: { brands: drafts.map(compileBrand) } }),
    findings,
    drafts,
    exampleFiles: folders.flatMap((each) => filesOf(each, 'example')).map(({ file }) => file),
  };
}

/** Reads, layers, checks and compiles a folder that holds one folder for each brand or base. */
export async function loadConfiguration(folder: string): Promise<Loaded> {
  const { configuration, findings } = await inspectConfiguration(folder);
  return configuration ? { configuration, findings } : { findings };
}
