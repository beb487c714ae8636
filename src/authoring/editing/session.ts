// A folder of brands in memory, where an edit is made whole before any of it is written.
import { join, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { readLocales } from '#config/layers/wording.ts';
import { parse, readerWith, type Parser } from '#config/source/contents.ts';
import { listFolder } from '#config/source/disk.ts';
import { megabytesByFormat, nameFile } from '#config/source/file-kinds.ts';
import { readFolder, type Folder, type SourceFile } from '#config/source/folder.ts';
import { chainOf } from '#config/source/lineage.ts';
import { notA } from '#config/suggest.ts';
import { readWithin, requireName, versionOf, type Change } from './layer-files.ts';
import { EditError } from './operations.ts';

export interface Session {
  root: string;
  parser: Parser;
  /** The folders under the root. */
  ids: string[];
  locales: SourceFile[];
  /** By path, with the changes so far. */
  folders: Map<string, Folder>;
  changes: Map<string, Change>;
  /** Stops a long operation that is no longer wanted. */
  signal?: AbortSignal;
}

/** One layer, with what it is laid over. */
export interface Stack {
  own: Folder;
  /** Absent when its brand.json does not lead to them. */
  bases?: Folder[];
  locales: SourceFile[];
}

export async function openSession(root: string, parser = parse): Promise<Session> {
  const { folders: ids } = await listFolder(root, []);
  const locales = await readLocales(readerWith(parser), []);
  return { root, parser, ids, locales, folders: new Map(), changes: new Map() };
}

/** A copy in which to try something. */
export function branchOf(session: Session): Session {
  return { ...session, folders: new Map(session.folders), changes: new Map(session.changes) };
}

/** Lets the next request in, which may end this work. */
export async function giveWay({ signal }: Session): Promise<void> {
  if (signal) await setImmediate(undefined, { signal });
}

export async function stackOf(session: Session, id: string): Promise<Stack> {
  const { root, ids, folders, locales, parser } = session;
  if (!ids.includes(id)) throw new EditError(notA(id, 'a brand or a base in this folder', ids));
  const open = async (path: string): Promise<Folder> => {
    const folder = folders.get(path) ?? (await readFolder(path, readerWith(parser), []));
    folders.set(path, folder);
    return folder;
  };
  const own = await open(join(root, id));
  return { own, bases: (await chainOf(own, [], open, []))?.slice(0, -1), locales };
}

export async function everyStack(session: Session): Promise<Stack[]> {
  const stacks: Stack[] = [];
  for (const id of session.ids) stacks.push(await stackOf(session, id));
  return stacks.filter(({ own }) => own.files.length > 0);
}

/** The layer itself and those that extend it, each after its bases. */
export function heirsOf({ own }: Stack, all: readonly Stack[]): Stack[] {
  return all
    .filter((each) => [...(each.bases ?? []), each.own].some(({ path }) => path === own.path))
    .sort((a, b) => (a.bases?.length ?? 0) - (b.bases?.length ?? 0));
}

/** By the id that a brand knows it by, which `renames` may have changed. */
export function fileOf(folder: Folder, source: SourceFile): string {
  const path = source.file.slice(folder.path.length + 1).replaceAll(sep, '/');
  const { id } = nameFile(path) ?? source;
  const start = path.lastIndexOf(
    id,
    source.kind === 'content' ? undefined : path.lastIndexOf('/') + 1,
  );
  return id === source.id ? path : path.slice(0, start) + source.id + path.slice(start + id.length);
}

export function bytesOf(
  { root, changes }: Session,
  layer: string,
  file: string,
): Buffer | undefined {
  const change = changes.get(`${layer}/${file}`);
  return change ? change.after : readWithin(root, `${layer}/${file}`);
}

export function withFile(folder: Folder, file: string, contents?: Partial<SourceFile>): Folder {
  const path = join(folder.path, file);
  const others = folder.files.filter((each) => each.file !== path);
  const added = contents ? [{ ...requireName(file), ...contents, file: path }] : [];
  return { ...folder, files: [...others, ...added] };
}

export function write(session: Session, { own }: Stack, file: string, after?: Buffer): void {
  const { format } = requireName(file);
  const most = megabytesByFormat[format ?? 'json'];
  if (after && after.length > most * 2 ** 20) {
    throw new EditError(`${file} is larger than the ${most} MB allowed for its kind.`);
  }
  const key = `${own.id}/${file}`;
  const { before } = session.changes.get(key) ?? { before: readWithin(session.root, key) };
  if (versionOf(before) === versionOf(after)) session.changes.delete(key);
  else session.changes.set(key, { file: key, before, after });
  const contents = after && (format ? session.parser(join(own.path, file), format, after, []) : {});
  session.folders.set(own.path, withFile(session.folders.get(own.path) ?? own, file, contents));
}
