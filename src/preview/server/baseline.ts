// The folder before the author's changes, and how its files differ now.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import AdmZip from 'adm-zip';
import { structuredPatch } from 'diff';
import { readBytes, toText, walk } from '#config/source/disk.ts';
import { megabytesByFormat, nameFile } from '#config/source/file-kinds.ts';
import type { FileDifference } from '../protocol.ts';

/** By path within the folder of brands. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Past this many lines of change, a file's differences are slow to find and no use to read. */
const longestEdit = 600;

const isOurs = (file: string): boolean =>
  !/(^|\/)[.~#]|~$/.test(file) && nameFile(file.slice(file.indexOf('/') + 1)) !== undefined;

export async function filesNow(folder: string): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  for (const file of (await walk(folder, [])).filter(isOurs)) {
    const bytes = await readBytes(join(folder, file), megabytesByFormat.table, []);
    if (bytes) files.set(file, bytes);
  }
  return files;
}

/** Undefined unless the folder is in Git's last commit. */
export async function filesCommitted(folder: string): Promise<Files | undefined> {
  const archive = await promisify(execFile)('git', ['archive', '--format=zip', '-0', 'HEAD', '.'], {
    cwd: folder,
    encoding: 'buffer',
    maxBuffer: Infinity,
  }).catch(() => undefined);
  const entries = archive ? new AdmZip(archive.stdout).getEntries() : [];
  const ours = entries.filter(({ entryName, isDirectory }) => !isDirectory && isOurs(entryName));
  return ours.length > 0
    ? new Map(ours.map((entry) => [entry.entryName, entry.getData()]))
    : undefined;
}

export function differences(before: Files, after: Files): FileDifference[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .sort()
    .flatMap((file): FileDifference[] => {
      const [old, next] = [before.get(file), after.get(file)];
      if (old && next && Buffer.compare(old, next) === 0) return [];
      const change = old && next ? 'changed' : old ? 'removed' : 'added';
      if (!/\.(json|csv|html|liquid|css|svg)$/i.test(file)) return [{ file, change }];
      const [from = '', to = ''] = [old, next].map((bytes) => bytes && toText(bytes));
      const patch = structuredPatch(file, file, from, to, '', '', {
        context: 2,
        maxEditLength: longestEdit,
      });
      return [{ file, change, hunks: patch?.hunks }];
    });
}
