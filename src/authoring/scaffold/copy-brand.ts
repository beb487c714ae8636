// A new brand that starts as a copy of a shipped one, and so does not change when that one does.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { applyEdits, findNodeAtLocation, modify, parseTree, type JSONPath } from 'jsonc-parser';
import { loadConfiguration } from '#config/load.ts';
import { packagePath } from '#config/package-root.ts';
import { walk } from '#config/source/disk.ts';
import { schemaLink } from '../examples/write-example.ts';

/** What tells one brand from another. */
export type Identity = Record<'id' | 'name' | 'prefix' | 'descriptor', string>;

export async function shippedBrands(): Promise<string[]> {
  const { configuration } = await loadConfiguration(packagePath('product-config'));
  return configuration?.brands.map(({ id }) => id) ?? [];
}

/** Changes only the keys that the file has, and keeps its layout. */
function replacing(text: string, changes: [JSONPath, unknown][]): string {
  return changes.reduce((json, [path, value]) => {
    const tree = parseTree(json);
    if (!tree || !findNodeAtLocation(tree, path)) return json;
    return applyEdits(json, modify(json, path, value, {}));
  }, text);
}

function rebrand(text: string, path: string, file: string, identity: Identity): string {
  const { id, name, prefix, descriptor } = identity;
  const linked = text.replace(
    /("\$schema": ")[./]+schemas\/([^"]+)/,
    (_, key: string, schema: string) => key + schemaLink(file, schema),
  );
  if (path.startsWith('examples/')) return replacing(linked, [[['brand'], id]]);
  if (path === 'brand.json') {
    return replacing(linked, [
      [['default'], undefined],
      [['name'], name],
      [['origin'], `http://${id}.localhost:3000`],
      [['mail', 'from'], `no-reply@${id}.example`],
      [['support', 'email'], `help@${id}.example`],
    ]);
  }
  return replacing(linked, [
    [['policyNumberPrefix'], prefix],
    [['checkout', 'statementDescriptor'], descriptor],
  ]);
}

/** The contents of each file, by its path within `folder`. */
export async function copyOfBrand(
  from: string,
  folder: string,
  identity: Identity,
): Promise<Map<string, string | Uint8Array>> {
  const source = packagePath('product-config', from);
  const files = new Map<string, string | Uint8Array>();
  for (const path of await walk(source, [])) {
    const bytes = await readFile(join(source, path));
    const text = path.startsWith('wording/')
      ? String(bytes).replace(new RegExp(`\\b${from}\\b`, 'gi'), identity.name)
      : String(bytes);
    files.set(
      path,
      path.endsWith('.json') ? rebrand(text, path, join(folder, path), identity) : bytes,
    );
  }
  return files;
}
