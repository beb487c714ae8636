import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const detection = {
  includeEncodings: ['utf-8', 'cp1252', 'utf-16-le', 'utf-16-be'],
  // By default only the start is read, and a long table's first accent may be in its last row.
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** The text of a file, in whichever encoding an editor or a spreadsheet saved it. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, chardet.detect(bytes, detection).encoding ?? 'utf-8');
}
