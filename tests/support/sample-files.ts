// The smallest files that are, by their content, of each type.
import { crc32 } from 'node:zlib';

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const padded = (head: Buffer, size: number) => Buffer.concat([head], size);

function zipEntry(name: string, text: string) {
  const header = padded(hex('504b0304 1400'), 30);
  header.writeUInt32LE(crc32(text), 14);
  header.writeUInt32LE(text.length, 18);
  header.writeUInt32LE(text.length, 22);
  header.writeUInt16LE(name.length, 26);
  return Buffer.concat([header, Buffer.from(name + text)]);
}

const compoundFile = (stream: string) =>
  Buffer.concat([padded(hex('d0cf11e0a1b11ae1'), 512), Buffer.from(stream, 'utf16le')]);

const wordType = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml';
const jpeg = padded(hex('ffd8ffe0 0010 4a464946'), 64);

export const pdfOf = (size: number) => padded(Buffer.from('%PDF-1.7\n'), size);

export const acceptedFiles = {
  png: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  ),
  jpg: jpeg,
  jpeg,
  heic: padded(Buffer.from('\0\0\0\x18ftypheic'), 64),
  pdf: pdfOf(2048),
  doc: compoundFile('WordDocument'),
  docx: zipEntry('[Content_Types].xml', `<Types><Override ContentType="${wordType}"/></Types>`),
  rtf: Buffer.from(String.raw`{\rtf1\ansi Five years}`),
};

export const spreadsheet = compoundFile('Workbook');
export const plainZip = zipEntry('notes.txt', 'Five years');

/** Posts a PDF called licence.pdf to a route under /api, and gives the reply. */
export async function sendFile(origin: string, { token }: { token?: string }, path: string) {
  const body = new FormData();
  body.append('file', new File([new Uint8Array(acceptedFiles.pdf)], 'licence.pdf'));
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${origin}/api${path}`, { method: 'POST', headers, body })).json();
}
