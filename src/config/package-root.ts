import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('Coverform cannot find its own package.json.');
  return findRoot(dirname(folder));
}

// Found by walking up, because this module runs both from src/ and from the bundle in dist/.
const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file or folder that ships with Coverform, wherever it is installed. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
