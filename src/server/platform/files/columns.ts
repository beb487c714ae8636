import { createHash } from 'node:crypto';
import { customType, integer, text } from 'drizzle-orm/pg-core';
import { mediaTypeOf } from './inspect.ts';
import type { SentFile } from './read-file.ts';

const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

/** What any table keeps of a file. */
export const fileColumns = {
  fileName: text().notNull(),
  mediaType: text().notNull(),
  size: integer().notNull(),
  /** SHA-256 */
  hash: text().notNull(),
  content: bytes().notNull(),
};

/** Those columns, for a file whose content is what its name says. */
export async function inspectFile(
  file: SentFile,
): Promise<SentFile & { mediaType: string; size: number; hash: string }> {
  const { fileName, content } = file;
  const hash = createHash('sha256').update(content).digest('hex');
  return { ...file, mediaType: await mediaTypeOf(fileName, content), size: content.length, hash };
}
