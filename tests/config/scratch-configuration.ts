import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '#config/package-root.ts';

/** Marks, in the text of a file, the character that a finding should point at. */
const mark = '»';

/** A folder that lasts for one test. */
export function emptyFolder() {
  const root = mkdtempSync(join(tmpdir(), 'coverform-'));
  onTestFinished(() => rmSync(root, { recursive: true }));

  const read = (path: string) => readFileSync(join(root, path), 'utf8');

  /** Gives the position of the mark, which is not written. */
  const write = (path: string, content: string | Uint8Array | object) => {
    const file = join(root, path);
    const isData = typeof content === 'object' && !(content instanceof Uint8Array);
    const body = isData ? JSON.stringify(content, null, 2) : content;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof body === 'string' ? body.replace(mark, '') : body);
    const before = typeof body === 'string' ? body.slice(0, Math.max(0, body.indexOf(mark))) : '';
    const lines = before.split('\n');
    return { file, line: lines.length, column: lines.at(-1)!.length + 1 };
  };

  const edit = (path: string, from: string | RegExp, to: string) => {
    const text = read(path).replace(from, to);
    if (text === read(path)) throw new Error(`${path} no longer has ${from}.`);
    return write(path, text);
  };

  return { root, read, write, edit };
}

/** A copy of the shipped base and halden, and a brand `trial` that extends halden. */
export function scratchConfiguration() {
  const folder = emptyFolder();
  for (const id of ['uk-motor', 'halden']) {
    cpSync(packagePath('product-config', id), join(folder.root, id), { recursive: true });
  }
  folder.write('trial/brand.json', { extends: 'halden', origin: 'https://trial.example' });
  return folder;
}
