import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from '#config/package-root.ts';
import { mailPath, optionalMailTemplates } from '#config/templates/paths.ts';

function shippedFile(language: string, path: string): string {
  const fileIn = (folder: string): string =>
    packagePath('product-config', 'uk-motor', 'content', folder, path);
  return readFileSync(existsSync(fileIn(language)) ? fileIn(language) : fileIn('en'), 'utf8');
}

/** A brand with a base or a language of its own may lack an optional mail. It gets the one that ships. */
export function withShipped(
  files: Record<string, string>,
  language: string,
  template: string,
): Record<string, string> {
  const path = mailPath(template);
  if (path in files || !optionalMailTemplates.some((name) => name === template)) return files;
  const paths = [template, 'parts/button', 'parts/highlight'].map(mailPath);
  return { ...Object.fromEntries(paths.map((one) => [one, shippedFile(language, one)])), ...files };
}
