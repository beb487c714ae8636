import { dirname, join } from 'node:path';
import { kept } from '#foundation/memo.ts';
import { errorAt, type Finding } from '../findings.ts';
import { packagePath } from '../package-root.ts';
import { notA } from '../suggest.ts';
import type { Reader } from './contents.ts';
import { listFolder } from './disk.ts';
import type { FileKind } from './file-kinds.ts';
import { readFolder, type Folder, type SourceFile } from './folder.ts';
import { positionOf, startOf } from './positions.ts';
import { renamed } from './renames.ts';

/** A brand's own folder, and every file that it is made of, the furthest base's first. */
export interface Lineage {
  own: Folder;
  folders: Folder[];
  files: SourceFile[];
}

export function filesOf(
  { files }: Pick<Lineage, 'files'>,
  kind: FileKind,
  { id, language }: { id?: string; language?: string } = {},
): SourceFile[] {
  return files.filter(
    (each) =>
      each.kind === kind &&
      each.id === (id ?? each.id) &&
      each.language === (language ?? each.language),
  );
}

export function idsOf(lineage: Lineage, kind: FileKind): string[] {
  return [...new Set(filesOf(lineage, kind).map(({ id }) => id))].sort();
}

/** A folder with its bases before it, or undefined when one of them cannot be had. */
export async function chainOf(
  folder: Folder,
  heirs: readonly Folder[],
  open: (path: string) => Promise<Folder>,
  findings: Finding[],
): Promise<Folder[] | undefined> {
  const [brand] = filesOf(folder, 'brand');
  if (!brand) return [folder];
  if (!brand.data) return undefined;
  const name = brand.data.extends ?? undefined;
  if (name === undefined) return [folder];

  const at = positionOf(brand.data, 'extends');
  const known = new Map<unknown, string>();
  for (const home of [packagePath('product-config'), dirname(folder.path)]) {
    for (const id of (await listFolder(home, findings)).folders) known.set(id, join(home, id));
  }
  const path = known.get(name);
  if (path === undefined) {
    const others = [...known.keys()].map(String).filter((id) => id !== folder.id);
    const typed = typeof name === 'string' ? name : JSON.stringify(name);
    findings.push(errorAt(at, 'unknown-base', notA(typed, 'a folder to extend', others)));
    return undefined;
  }

  const trail = [...heirs, folder];
  const start = trail.findIndex((each) => each.path === path);
  if (start >= 0) {
    const ids = trail.slice(start).map(({ id }) => id);
    const message = `A folder cannot extend itself: ${[folder.id, ...ids].join(' → ')}.`;
    // Each folder of the ring comes to this in turn, and one of them speaks for all.
    if (ids.toSorted()[0] === folder.id) findings.push(errorAt(at, 'cycle', message));
    return undefined;
  }
  const bases = await chainOf(await open(path), trail, open, findings);
  return bases && [...renamed(bases, brand.data.renames, findings), folder];
}

/** Reads every folder under the root, and gives the lineage of each brand that is served. */
export async function readLineages(
  root: string,
  read: Reader,
  findings: Finding[],
): Promise<{ folders: Folder[]; lineages: Lineage[] }> {
  const opened = new Map<string, Promise<Folder>>();
  const open = (path: string): Promise<Folder> =>
    kept(opened, path, () => readFolder(path, read, findings));

  const listing = await listFolder(root, findings);
  if (listing.files.includes('brand.json')) {
    const message = "This is one brand's folder. Give the folder above it, which holds the brands.";
    findings.push(errorAt(startOf(join(root, 'brand.json')), 'unknown-file', message));
    return { folders: [], lineages: [] };
  }

  const folders = await Promise.all(listing.folders.map((id) => open(join(root, id))));
  const lineages: Lineage[] = [];
  const bases = new Set<string>();
  for (const own of folders) {
    const chain = await chainOf(own, [], open, findings);
    for (const base of chain?.slice(0, -1) ?? []) bases.add(base.path);
    const [brand] = filesOf(own, 'brand');
    if (chain && brand && brand.data?.abstract !== true) {
      lineages.push({ own, folders: chain, files: chain.flatMap(({ files }) => files) });
    }
  }

  for (const folder of folders) {
    if (folder.files.length === 0 || bases.has(folder.path) || filesOf(folder, 'brand')[0])
      continue;
    const message = 'This folder has no brand.json, and no brand extends it.';
    findings.push(errorAt(startOf(folder.path), 'missing-file', message));
  }
  return { folders, lineages };
}
