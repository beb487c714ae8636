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

/**
 * A temporary copy of the shipped configuration, edited as an author would. Edits that leave tarn
 * or purlin alone get a copy without it, so that they can change the base in ways that only halden
 * survives.
 */
export function configFolder(edits: ConfigEdits = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'coverform-config-'));
  const paths = Object.keys(edits);
  const untouched = ['tarn', 'purlin']
    .filter((id) => paths.length > 0 && !paths.some((path) => path.startsWith(`${id}/`)))
    .map((id) => packagePath('product-config', id));
  const filter = (path: string) => !untouched.includes(path);
  cpSync(packagePath('product-config'), folder, { recursive: true, filter });
  editConfig(folder, edits);
  return folder;
}
