// The only code that writes for the studio. It never leaves the folder, or replaces what it has not seen.
import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { packagePath } from '#config/package-root.ts';
import { nameFile, type FileName } from '#config/source/file-kinds.ts';
import { Conflict, EditError } from './operations.ts';

/** No bytes means no file. */
export interface Change {
  /** Within the folder of brands, with forward slashes. */
  file: string;
  before?: Buffer;
  after?: Buffer;
}

export const versionOf = (bytes: Uint8Array | undefined): string | undefined =>
  bytes && createHash('sha256').update(bytes).digest('hex').slice(0, 16);

const isPlainName = (name: string): boolean => /^[^.~#\\/:\p{Cc}][^\\/:\p{Cc}]{0,199}$/u.test(name);

export function requireName(file: string): FileName {
  const name = nameFile(file);
  if (!name) throw new EditError(`A brand's folder has no place for a file at "${file}".`);
  return name;
}

/** The absolute path. A link may lead out of the folder or into a base, so none is followed. */
export function pathWithin(root: string, file: string): string {
  return file.split('/').reduce((folder, name) => {
    if (!isPlainName(name)) throw new EditError(`"${file}" is not a file of this folder.`);
    const path = join(folder, name);
    if (fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new EditError(`${relative(root, path)} is a link. Open the folder that it leads to.`);
    }
    return path;
  }, root);
}

export function readWithin(root: string, file: string): Buffer | undefined {
  const path = pathWithin(root, file);
  return fs.existsSync(path) ? fs.readFileSync(path) : undefined;
}

export function requireWritable(root: string): void {
  const home = fs.realpathSync(packagePath()) + sep;
  if (home.split(sep).includes('node_modules') && (fs.realpathSync(root) + sep).startsWith(home)) {
    throw new EditError(
      'This folder is part of the installed package, and an update would undo any edit. Make a brand of your own with "coverform new".',
    );
  }
}

export const changedMeanwhile = (file: string): Conflict =>
  new Conflict(`${file} has been changed outside the studio, so nothing was written.`);

function store(root: string, file: string, bytes: Buffer | undefined): void {
  const path = pathWithin(root, file);
  if (!bytes) {
    fs.rmSync(path, { force: true });
    for (let folder = dirname(path); dirname(folder) !== root; folder = dirname(folder)) {
      if (fs.readdirSync(folder).length > 0) break;
      fs.rmdirSync(folder);
    }
    return;
  }
  const mode = fs.statSync(path, { throwIfNoEntry: false })?.mode;
  if (mode !== undefined) fs.accessSync(path, fs.constants.W_OK);
  fs.mkdirSync(dirname(path), { recursive: true });
  // A reader never sees half a file.
  const draft = join(dirname(path), `.${basename(path)}.${randomUUID()}`);
  try {
    fs.writeFileSync(draft, bytes, { mode, flag: 'wx' });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Writes all or none. It never yields, so that no other edit can come between the look and the write. */
export function commit(root: string, changes: readonly Change[]): void {
  if (changes.length > 0) requireWritable(root);
  for (const { file, before } of changes) {
    if (versionOf(readWithin(root, file)) !== versionOf(before)) throw changedMeanwhile(file);
  }
  for (const [index, { file, after }] of changes.entries()) {
    try {
      store(root, file, after);
    } catch (error) {
      for (const done of changes.slice(0, index)) store(root, done.file, done.before);
      throw new EditError(`${file} could not be written, so nothing was. ${String(error)}`);
    }
  }
}
