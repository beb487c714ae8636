import { fileTypeFromBuffer } from 'file-type';
import type { UploadSettings } from '#schemas/generated/config.ts';
import { ApiProblem } from '../http/problem.ts';
import { extensionOf } from './file-name.ts';

// Old Word files share their container with spreadsheets and installers. This stream is Word's own.
const wordStream = Buffer.from('WordDocument', 'utf16le');

export function tooLarge(maxSize: number): ApiProblem {
  return new ApiProblem(413, 'file-too-large', `A file may be at most ${maxSize} bytes.`);
}

/** Refuses a file unless one of these upload types takes its extension and its size. */
export function confirmAccepted(
  types: readonly Pick<UploadSettings, 'accept' | 'maxSize'>[],
  { fileName, size }: { fileName: string; size: number },
): void {
  const extension = extensionOf(fileName);
  const takers = types.filter(({ accept }) => accept.some((each) => each === extension));
  if (takers.length === 0) {
    const accepted = [...new Set(types.flatMap(({ accept }) => accept))].join(', ');
    throw new ApiProblem(415, 'file-invalid-type', `"${fileName}" is not one of: ${accepted}.`);
  }
  const maxSize = Math.max(...takers.map((type) => type.maxSize));
  if (size > maxSize) throw tooLarge(maxSize);
}

/** The media type of the content, which must be what the file's name says it is. */
export async function mediaTypeOf(fileName: string, content: Buffer): Promise<string> {
  const extension = extensionOf(fileName);
  const found = await fileTypeFromBuffer(content).catch(() => undefined);
  if (found?.ext === (extension === 'jpeg' ? 'jpg' : extension)) return found.mime;
  const isWord = found?.ext === 'cfb' && content.includes(wordStream);
  if (isWord && extension === 'doc') return 'application/msword';
  const detail = `The content of "${fileName}" is not that of a ${extension} file.`;
  throw new ApiProblem(415, 'file-invalid-content', detail);
}
