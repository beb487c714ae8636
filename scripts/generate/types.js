import { readdir, readFile } from 'node:fs/promises';
import { posix, sep } from 'node:path';
import { compile } from 'json-schema-to-typescript';

const folders = ['answers', 'config', 'api'];

const folderOf = (path) => path.split('/')[0];

async function readSchemas() {
  const schemas = new Map();
  for (const folder of folders) {
    const names = await readdir(`schemas/${folder}`, { recursive: true });
    for (const name of names.filter((each) => each.endsWith('.json')).toSorted()) {
      const path = posix.join(folder, ...name.split(sep));
      schemas.set(path, JSON.parse(await readFile(`schemas/${path}`, 'utf8')));
    }
  }
  return schemas;
}

/** Turns each $ref into the name of its type, so that every type is declared once. */
function nameReferences(node, nameOf) {
  if (Array.isArray(node)) return node.map((item) => nameReferences(item, nameOf));
  if (typeof node !== 'object' || node === null) return node;
  const { $ref, ...rest } = node;
  if (typeof $ref === 'string') return { ...rest, tsType: nameOf($ref) };
  // A schema that only describes allows any value, which the generator would type as an object.
  if (typeof node.description === 'string' && Object.keys(node).length === 1) {
    return { ...node, tsType: 'unknown' };
  }
  return Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, nameReferences(value, nameOf)]),
  );
}

async function generateFolder(folder, schemas) {
  const imports = new Map();
  const declarations = [];
  const typeNames = [];
  for (const [path, { definitions, ...root }] of schemas) {
    if (folderOf(path) !== folder) continue;
    const nameOf = (reference) => {
      const [file, pointer] = reference.split('#');
      const target = file ? posix.join(posix.dirname(path), file) : path;
      const name = pointer ? posix.basename(pointer) : schemas.get(target).title;
      const home = folderOf(target);
      if (home !== folder) imports.set(home, new Set([...(imports.get(home) ?? []), name]));
      return name;
    };
    const named = { ...(root.title && { [root.title]: root }), ...definitions };
    for (const [name, schema] of Object.entries(named)) {
      typeNames.push(name);
      const options = { bannerComment: '', format: false, ignoreMinAndMaxItems: true };
      declarations.push(await compile(nameReferences(schema, nameOf), name, options));
    }
  }
  return [
    `// Generated from schemas/${folder}/ by \`npm run generate\`.`,
    ...[...imports].map(
      ([home, names]) => `import type { ${[...names].join(', ')} } from './${home}.ts';`,
    ),
    '',
    ...declarations,
    '/** Each type by its name, so that code can name a schema and get its type. */',
    `export interface Shapes { ${typeNames.map((name) => `${name}: ${name};`).join(' ')} }`,
  ].join('\n');
}

/** TypeScript source by path, one file for each folder of schemas. */
export async function generateTypes() {
  const schemas = await readSchemas();
  const files = {};
  for (const folder of folders) {
    files[`schemas/generated/${folder}.ts`] = await generateFolder(folder, schemas);
  }
  return files;
}
