// Types i18next's keys by the English wording, so that a key with no words fails the type checker.
import { readdir } from 'node:fs/promises';
import { basename } from 'node:path';

export async function generateWordingKeys() {
  const files = (await readdir('locales/en')).filter((file) => file !== 'terms.json');
  const names = files.toSorted().map((file) => basename(file, '.json'));
  const source = [
    '// Generated from locales/en/ by `npm run generate`. Nothing imports it, which keeps it out of',
    "// the published renderer's types, where it would retype the host's own i18next.",
    ...names.map((name) => `import type ${name} from '../../locales/en/${name}.json';`),
    '',
    "declare module 'i18next' { interface CustomTypeOptions { resources: { translation: {",
    ...names.map((name) => `${name}: typeof ${name};`),
    '} } } }',
  ];
  return { 'schemas/generated/wording-keys.d.ts': source.join('\n') };
}
