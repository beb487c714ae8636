// A folder is hundreds of small files, and handing each to a thread costs more than reading it.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorAt, type Finding } from '../findings.ts';
import { decodeText } from '../text/decode.ts';
import { startOf } from './positions.ts';

const maxFolderDepth = 8;

// Hidden files, and what editors, spreadsheets and Windows leave beside the real ones.
const litter = /^[.~#]|~$|^(thumbs\.db|desktop\.ini|node_modules|__MACOSX)$/i;

const causes: Record<string, string> = {
  ENOENT: 'It does not exist.',
  EACCES: 'Permission to read it is denied.',
  ENOTDIR: 'It is not a folder.',
  ELOOP: 'It is a link to itself.',
};

async function attempt<Result>(
  path: string,
  work: (path: string) => Result | Promise<Result>,
  findings: Finding[],
): Promise<Result | undefined> {
  try {
    return await work(path);
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : String(error);
    const message = `This cannot be opened. ${causes[code] ?? code}`;
    findings.push(errorAt(startOf(path), 'unreadable-file', message));
    return undefined;
  }
}

/** The names in a folder, in order. Links are followed. */
export async function listFolder(
  folder: string,
  findings: Finding[],
): Promise<{ files: string[]; folders: string[] }> {
  const entries = await attempt(
    folder,
    (path) => readdirSync(path, { withFileTypes: true }),
    findings,
  );
  const [files, folders]: [string[], string[]] = [[], []];
  for (const entry of (entries ?? []).filter(({ name }) => !litter.test(name))) {
    const target = entry.isSymbolicLink()
      ? await attempt(join(folder, entry.name), (path) => statSync(path), findings)
      : entry;
    if (target) (target.isDirectory() ? folders : files).push(entry.name);
  }
  return { files: files.sort(), folders: folders.sort() };
}

/** The path of every file under a folder, with forward slashes. */
export async function walk(folder: string, findings: Finding[], depth = 0): Promise<string[]> {
  if (depth > maxFolderDepth) {
    const message = `Folders are nested more than ${maxFolderDepth} deep. Does a link lead back up?`;
    findings.push(errorAt(startOf(folder), 'too-deep', message));
    return [];
  }
  const { files, folders } = await listFolder(folder, findings);
  for (const name of folders) {
    const below = await walk(join(folder, name), findings, depth + 1);
    files.push(...below.map((path) => `${name}/${path}`));
  }
  return files;
}

export async function readBytes(
  file: string,
  megabytes: number,
  findings: Finding[],
): Promise<Uint8Array | undefined> {
  const entry = await attempt(file, (path) => statSync(path), findings);
  if (!entry) return undefined;
  if (!entry.isFile()) {
    findings.push(errorAt(startOf(file), 'unreadable-file', 'This is not a file.'));
  } else if (entry.size > megabytes * 2 ** 20) {
    const message = `The file is larger than the ${megabytes} MB allowed for its kind.`;
    findings.push(errorAt(startOf(file), 'too-large', message));
  } else {
    return attempt(file, (path) => readFileSync(path), findings);
  }
  return undefined;
}

/** The same text whichever system saved it, so that positions and hashes are the same too. */
export function toText(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r*\n|\r/g, '\n');
}
