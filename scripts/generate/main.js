// Writes the types, the editors' schemas, the reference and the linter's import rules. With --check it only compares.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { generateApiPaths } from './api-paths.js';
import { generateEditorSchemas } from './editor-schemas.js';
import { generateImportRules } from './import-rules.js';
import { generateReference } from './reference.js';
import { generateTypes } from './types.js';
import { generateWordingKeys } from './wording-keys.js';

const checking = process.argv.includes('--check');

async function write(path, source) {
  const text = await format(source, { ...(await resolveConfig(path)), filepath: path });
  if (text === (await readFile(path, 'utf8').catch(() => ''))) return;
  if (checking) {
    console.error(`${path} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
}

// The API's paths go last: they start the server, and a fault in it must not hold up the rest.
const generators = [
  generateTypes,
  generateWordingKeys,
  generateEditorSchemas,
  generateImportRules,
  generateReference,
  generateApiPaths,
];
for (const generate of generators) {
  for (const [path, source] of Object.entries(await generate())) await write(path, source);
}
