import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { packagePath } from '#config/package-root.ts';

/** By path: the new content of a file, or a function that alters its JSON in place. */
export type ConfigEdits = Record<string, object | string | ((json: any) => unknown)>;

export function editConfig(folder: string, edits: ConfigEdits) {
  for (const [name, edit] of Object.entries(edits)) {
    const file = join(folder, name);
    let content: unknown = edit;
    if (typeof edit === 'function') {
      content = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
      edit(content);
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
}

/** A temporary copy of the shipped configuration, edited as an author would. */
export function configFolder(edits: ConfigEdits = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'coverform-config-'));
  cpSync(packagePath('product-config'), folder, { recursive: true });
  editConfig(folder, edits);
  return folder;
}
