import { readFile } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { packagePath } from '#config/package-root.ts';
import { decodeText } from '#config/text/decode.ts';
import { Refusal } from './refusal.ts';

/** The lines of a file of the configuration, or of a base that ships. No other can be read. */
export async function readSource(folder: string, path: string): Promise<string[]> {
  const file = resolve(path);
  const homes = [folder, packagePath('product-config'), packagePath('locales')];
  const isOurs =
    homes.some((home) => file.startsWith(home + sep)) && /\.(json|csv|html|liquid)$/i.test(file);
  const bytes = isOurs ? await readFile(file).catch(() => undefined) : undefined;
  if (!bytes) throw new Refusal(404, 'This is not a file of the configuration.');
  return decodeText(bytes).split(/\r\n|\r|\n/);
}
