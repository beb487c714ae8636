// An export is gzipped JSON, a value on each line. docs/operating/backup.md describes the lines.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline as pipeAll } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import splitLines from 'split2';
import { StartupError } from '#server/platform/index.ts';

export const fileFormat = { format: 'coverform-export', version: 1 } as const;

// The longest row is an uploaded file, written in hexadecimal.
const longestLine = 256 * 1024 * 1024;

export class BadExport extends StartupError {}

export const notAnExport = 'it is not a file written by "coverform export"';
export const cutShort = 'it ends too early, so it was probably not copied whole';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'it may not be read',
  Z_BUF_ERROR: cutShort,
};

/** Compressing a line at a time is many times slower. */
async function* inBlocks(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let block = '';
  for await (const line of lines) {
    block += `${line}\n`;
    if (block.length < 65_536) continue;
    yield block;
    block = '';
  }
  yield block;
}

/** Written aside and then moved, so that a failure leaves any earlier export as it was. */
export async function writeLines(path: string, lines: AsyncIterable<string>): Promise<void> {
  const aside = `${path}.partial`;
  try {
    const file = createWriteStream(aside, { mode: 0o600, flush: true });
    await pipeAll(inBlocks(lines), createGzip(), file);
    await rename(aside, path);
  } finally {
    await rm(aside, { force: true });
  }
}

/** Some browsers unpack what they download, and without gzip's checksum damage would go unseen. */
async function isUnpacked(path: string): Promise<boolean> {
  const start = await text(createReadStream(path, { end: 100 }));
  return start.includes(`"${fileFormat.format}"`);
}

async function causeOf(error: unknown, path: string, linesRead: number): Promise<string> {
  const known = error instanceof Error && 'code' in error && causes[String(error.code)];
  if (known) return known;
  if (linesRead > 0) return `it is damaged after line ${linesRead}`;
  return (await isUnpacked(path)) ? 'it has been unpacked, so compress it with gzip' : notAnExport;
}

export async function* readLines(path: string): AsyncGenerator<unknown> {
  const lines = splitLines({ maxLength: longestLine });
  // A failure at any stage destroys the last, which throws it below.
  pipeline(createReadStream(path), createGunzip(), lines, () => undefined);
  let read = 0;
  try {
    for await (const line of lines) {
      if (/\S/.test(line)) yield JSON.parse(line);
      read += 1;
    }
  } catch (error) {
    throw new BadExport(await causeOf(error, path, read));
  }
}
