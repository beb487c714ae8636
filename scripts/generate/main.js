// Writes the types, the editors' schemas, the reference and the linter's import rules. With --check it only compares.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { generateEditorSchemas } from './editor-schemas.js';
import { generateImportRules } from './import-rules.js';
import { generateReference } from './reference.js';
import { generateTypes } from './types.js';

const checking = process.argv.includes('--check');
const files = {
  ...(await generateTypes()),
  ...(await generateEditorSchemas()),
  ...(await generateReference()),
  ...generateImportRules(),
};

for (const [path, source] of Object.entries(files)) {
  const text = await format(source, { ...(await resolveConfig(path)), filepath: path });
  if (text === (await readFile(path, 'utf8').catch(() => ''))) continue;
  if (checking) {
    console.error(`${path} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
}
