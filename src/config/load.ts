import { resolve } from 'node:path';
import { onceFor, whileUnchanged } from '#foundation/memo.ts';
import { structuralChecks } from './checks/index.ts';
import { compileBrand } from './compile.ts';
import type { Configuration } from './configuration.ts';
import { draftBrand } from './draft-brand.ts';
import type { BrandDraft } from './draft.ts';
import { collate, errorAt, hasErrors, type Finding } from './findings.ts';
import { readLocales } from './layers/wording.ts';
import { readContents, type Contents, type Reader } from './source/contents.ts';
import type { SourceFile } from './source/folder.ts';
import { filesOf, readLineages, type Lineage } from './source/lineage.ts';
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
  /** With no brand put off, from the files as they were when they were read. */
  inFull: () => Configuration | undefined;
}

/** By the contents of its brand.json, which a remembering parser gives again while they hold. */
const drafted = whileUnchanged<Contents, { draft: BrandDraft; findings: Finding[] }>(new WeakMap());

/** A brand is drafted again only if one of its files has changed, come or gone. */
function draftOf(
  lineage: Lineage,
  locales: readonly SourceFile[],
  contents: ReadonlyMap<string, Contents>,
  found: Finding[],
): BrandDraft {
  const inputs = [...locales, ...lineage.files].flatMap(({ file }) => [file, contents.get(file)]);
  const key = contents.get(filesOf(lineage.own, 'brand')[0]?.file ?? '') ?? {};
  const last = drafted(key, inputs, () => {
    const findings: Finding[] = [];
    return { draft: draftBrand(lineage, locales, findings), findings };
  });
  for (const finding of last.findings) found.push(finding);
  return last.draft;
}

const compileOnce = onceFor(compileBrand);

/**
 * Loads a folder, and also gives what the authors' deeper checks need.
 * A brand that is `putOff` keeps the draft that it has there, whatever its files now say.
 */
export async function inspectConfiguration(
  folder: string,
  reader = readContents,
  putOff: readonly BrandDraft[] = [],
): Promise<Inspection> {
  const root = resolve(folder);
  const found: Finding[] = [];
  const contents = new Map<string, Contents>();
  const read: Reader = async (file, ...rest) => {
    const given = await reader(file, ...rest);
    contents.set(file, given);
    return given;
  };
  const { folders, lineages } = await readLineages(root, read, found);
  if (lineages.length === 0 && !hasErrors(found)) {
    const message = 'There is no brand here: no folder has a brand.json that is not abstract.';
    found.push(errorAt(startOf(root), 'missing-file', message));
  }
  const locales = await readLocales(read, found);
  const inspect = (kept: readonly BrandDraft[]): Loaded & Pick<Inspection, 'drafts'> => {
    const all = [...found];
    const drafts = lineages.map(
      (lineage) =>
        kept.find(({ id }) => id === lineage.own.id) ?? draftOf(lineage, locales, contents, all),
    );
    const findings = collate([...all, ...structuralChecks.flatMap((check) => check(drafts))]);
    if (hasErrors(findings)) return { findings, drafts };
    return { configuration: { brands: drafts.map((each) => compileOnce(each)) }, findings, drafts };
  };
  return {
    ...inspect(putOff),
    inFull: () => inspect([]).configuration,
    exampleFiles: folders.flatMap((each) => filesOf(each, 'example')).map(({ file }) => file),
  };
}

/** Reads, layers, checks and compiles a folder that holds one folder for each brand or base. */
export async function loadConfiguration(folder: string): Promise<Loaded> {
  const { configuration, findings } = await inspectConfiguration(folder);
  return configuration ? { configuration, findings } : { findings };
}
