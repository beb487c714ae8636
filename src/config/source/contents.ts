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

export const readContents: Reader = async (file, format, findings) => {
  const bytes = await readBytes(file, megabytesByFormat[format], findings);
  return bytes ? parse(file, format, bytes, findings) : {};
};

/** For a folder that is read after every save: it parses only the files whose bytes have changed. */
export function rememberingReader(): Reader {
  const known = new Map<string, { bytes: Uint8Array; contents: Contents; faults: Finding[] }>();
  return async (file, format, findings) => {
    const bytes = await readBytes(file, megabytesByFormat[format], findings);
    if (!bytes) return {};
    let last = known.get(file);
    if (!last || Buffer.compare(last.bytes, bytes) !== 0) {
      const faults: Finding[] = [];
      last = { bytes, contents: parse(file, format, bytes, faults), faults };
      known.set(file, last);
    }
    for (const fault of last.faults) findings.push(fault);
    return last.contents;
  };
}
