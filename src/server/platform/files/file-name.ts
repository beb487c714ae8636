import { extname } from 'node:path/posix';

const longestStem = 100;

function split(fileName: string): [stem: string, extension: string] {
  const extension = extname(fileName);
  return [fileName.slice(0, fileName.length - extension.length), extension];
}

export function extensionOf(fileName: string): string {
  return extname(fileName).slice(1).toLowerCase();
}

/** No folders, and nothing that a header, a file system or a reader's eye could take wrongly. */
export function safeFileName(given: string): string {
  const last = given.normalize().split(/[/\\]/).at(-1) ?? '';
  const [stem, extension] = split(last.replace(/[^\p{L}\p{N} ._()-]/gu, '_'));
  const short = Array.from(stem.replace(/^[. ]+/, ''))
    .slice(0, longestStem)
    .join('');
  return (short || 'file') + extension;
}

/** Phones call every photo the same, so a second one is numbered. */
export function freeFileName(fileName: string, taken: readonly string[]): string {
  const [stem, extension] = split(fileName);
  let name = fileName;
  for (let copy = 2; taken.includes(name); copy += 1) name = `${stem} (${copy})${extension}`;
  return name;
}
