import type { Answers } from '#schemas/generated/config.ts';
import type { Finding } from '../findings.ts';
import { readBytes, toText } from './disk.ts';
import { megabytesByFormat, type Format } from './file-kinds.ts';
import { parseJson } from './parse-json.ts';

/** The one that suits the format is set, unless the file could not be read. */
export interface Contents {
  data?: Answers;
  /** Also set for JSON that does not parse. */
  text?: string;
  bytes?: Uint8Array;
}

export type Reader = (file: string, format: Format, findings: Finding[]) => Promise<Contents>;

export function parse(
  file: string,
  format: Format,
  bytes: Uint8Array,
  findings: Finding[],
): Contents {
  if (format === 'binary' || format === 'table') return { bytes };
  const text = toText(bytes);
  const data = format === 'json' ? parseJson(file, text, findings) : undefined;
  return data ? { data } : { text };
}

export type Parser = typeof parse;

export function readerWith(parser: Parser): Reader {
  return async (file, format, findings) => {
    const bytes = await readBytes(file, megabytesByFormat[format], findings);
    return bytes ? parser(file, format, bytes, findings) : {};
  };
}

export const readContents = readerWith(parse);

/** An edit may try a file in two ways, and then leave it as it was. */
const versionsKept = 3;

/** For a folder that is read after every save: it gives the very same contents for the same bytes. */
export function rememberingParser(): Parser {
  const known = new Map<string, { bytes: Uint8Array; contents: Contents; faults: Finding[] }[]>();
  return (file, format, bytes, findings) => {
    const versions = known.get(file) ?? [];
    let version = versions.find((each) => Buffer.compare(each.bytes, bytes) === 0);
    if (!version) {
      const faults: Finding[] = [];
      version = { bytes, contents: parse(file, format, bytes, faults), faults };
    }
    known.set(file, [...new Set([version, ...versions])].slice(0, versionsKept));
    for (const fault of version.faults) findings.push(fault);
    return version.contents;
  };
}
