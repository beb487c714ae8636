import { basename, join } from 'node:path';
import type { Answers, LookupTable } from '#schemas/generated/config.ts';
import { errorAt, warningAt, type Finding } from '../findings.ts';
import { readLookupTable } from '../lookup-table.ts';
import { nearest } from '../suggest.ts';
import { readBytes, toText, walk } from './disk.ts';
import { filePatterns, megabytesByFormat, nameFile } from './file-kinds.ts';
import type { FileName, Format } from './file-kinds.ts';
import { parseJson } from './parse-json.ts';
import { startOf } from './positions.ts';

/** The one that suits the format is set, unless the file could not be read. */
interface Contents {
  data?: Answers;
  table?: LookupTable;
  /** Also set for JSON that does not parse. */
  text?: string;
  bytes?: Uint8Array;
}

export interface SourceFile extends FileName, Contents {
  file: string;
}

/** One brand or base, before layering. */
export interface Folder {
  id: string;
  path: string;
  files: SourceFile[];
}

export async function readContents(
  file: string,
  format: Format,
  findings: Finding[],
): Promise<Contents> {
  const bytes = await readBytes(file, megabytesByFormat[format], findings);
  if (!bytes || format === 'binary') return { bytes };
  if (format === 'csv') {
    const { table, problems } = readLookupTable(bytes);
    for (const { line, message } of problems) {
      findings.push(errorAt({ file, line, column: 1 }, 'invalid-table', message));
    }
    return { table };
  }
  const text = toText(bytes);
  const data = format === 'json' ? parseJson(file, text, findings) : undefined;
  return data ? { data } : { text };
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

export async function readFolder(path: string, findings: Finding[]): Promise<Folder> {
  const files: SourceFile[] = [];
  for (const within of await walk(path, findings)) {
    const file = join(path, within);
    const name = nameFile(within);
    if (name) {
      const contents = name.format && (await readContents(file, name.format, findings));
      files.push({ ...name, ...contents, file });
    } else if (/\.(json[c5]?|csv|xlsx?|html?)$/i.test(within)) {
      findings.push(warningAt(startOf(file), 'unknown-file', describeStray(within)));
    }
  }
  return { id: basename(path), path, files };
}
