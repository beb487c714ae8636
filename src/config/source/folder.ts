import { basename, join } from 'node:path';
import { warningAt, type Finding } from '../findings.ts';
import { nearest } from '../suggest.ts';
import type { Contents, Reader } from './contents.ts';
import { walk } from './disk.ts';
import { filePatterns, nameFile, type FileName } from './file-kinds.ts';
import { startOf } from './positions.ts';

export interface SourceFile extends FileName, Contents {
  file: string;
}

/** One brand or base, before layering. */
export interface Folder {
  id: string;
  path: string;
  files: SourceFile[];
}

function describeStray(path: string): string {
  const language = path.split('/')[1] ?? '';
  const id = basename(path).replace(/\.\w+$/, '');
  const places = filePatterns.map((each) => each.replace('<language>', language));
  const guess = nearest(
    path,
    places.map((place) => place.replace('<id>', id)),
  );
  return `Nothing reads a file at this path.${guess ? ` Did you mean "${guess}"?` : ''}`;
}

export async function readFolder(path: string, read: Reader, findings: Finding[]): Promise<Folder> {
  const files: SourceFile[] = [];
  for (const within of await walk(path, findings)) {
    const file = join(path, within);
    const name = nameFile(within);
    if (name) {
      const contents = name.format && (await read(file, name.format, findings));
      files.push({ ...name, ...contents, file });
    } else if (/\.(json[c5]?|csv|ods|xls[xmb]?|html?)$/i.test(within)) {
      findings.push(warningAt(startOf(file), 'unknown-file', describeStray(within)));
    }
  }
  return { id: basename(path), path, files };
}
