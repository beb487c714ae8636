import { cpSync, readdirSync, readFileSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { merged } from '#authoring/editing/documents.ts';
import { openEditor } from '#authoring/editing/editor.ts';
import { versionOf } from '#authoring/editing/layer-files.ts';
import type { Operation } from '#authoring/editing/operations.ts';
import { openSession, stackOf } from '#authoring/editing/session.ts';
import { packagePath } from '#config/package-root.ts';
import { rememberingParser } from '#config/source/contents.ts';
import { scratchConfiguration } from './scratch-configuration.ts';

/** The scratch configuration and these shipped brands, with an editor that is always up to date. */
export function scratchEditor(...brands: string[]) {
  const folder = scratchConfiguration();
  const { root } = folder;
  for (const id of brands) {
    cpSync(packagePath('product-config', id), join(root, id), { recursive: true });
  }
  const parser = rememberingParser();
  const editor = openEditor(root, parser);

  /** The version of each file, and the name of each folder. */
  const versions = (layer = '') =>
    Object.fromEntries(
      readdirSync(join(root, layer), { recursive: true, encoding: 'utf8' }).map((file) => {
        const path = join(root, layer, file);
        return [file, lstatSync(path).isFile() ? versionOf(readFileSync(path))! : ''];
      }),
    );
  return {
    ...folder,
    editor,
    versions,
    change: (layer: string, ...operations: Operation[]) =>
      editor.edit({ layer, label: 'Edit', operations, basedOn: versions(layer) }),
    document: async (layer: string, file: string) =>
      merged(await stackOf(await openSession(root, parser), layer), file),
    /** What a file says, less its link to a schema. */
    own: (file: string) => ({ ...JSON.parse(folder.read(file)), $schema: undefined }),
  };
}
