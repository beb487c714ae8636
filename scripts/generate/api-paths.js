// The API's paths in the form that openapi-fetch takes, using the types already made from schemas/.
import { posix } from 'node:path';
import { runnerImport } from 'vite';

const objectType = (members) => `{ ${members.filter(Boolean).join('; ')} }`;
const member = (name, type, required = true) => `'${name}'${required ? '' : '?'}: ${type}`;
const entriesType = (record, typeOfValue) =>
  objectType(
    Object.keys(record)
      .toSorted()
      .map((key) => member(key, typeOfValue(record[key]))),
  );

const primitives = { string: 'string', integer: 'number', number: 'number', boolean: 'boolean' };

function typeOf(schema) {
  if (schema.$ref) return `Shapes['${posix.basename(schema.$ref)}']`;
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.items) return `Array<${typeOf(schema.items)}>`;
  return primitives[schema.type] ?? 'unknown';
}

function parametersIn(place, parameters) {
  const found = parameters.filter((each) => each.in === place);
  const members = found.map(({ name, schema, required }) =>
    member(name, typeOf(schema), !!required),
  );
  const isRequired = found.some(({ required }) => required);
  return found.length > 0 && member(place, objectType(members), isRequired);
}

function contentType({ content }) {
  if (!content) return '{ content?: never }';
  return `{ content: ${entriesType(content, ({ schema }) => typeOf(schema))} }`;
}

function operationType({ parameters = [], requestBody, responses }) {
  const successes = Object.entries(responses).filter(([status]) => status.startsWith('2'));
  const places = ['path', 'query'].map((place) => parametersIn(place, parameters));
  return objectType([
    member('parameters', places.some(Boolean) ? objectType(places) : '{ query?: never }'),
    requestBody && member('requestBody', contentType(requestBody)),
    member('responses', entriesType(Object.fromEntries(successes), contentType)),
  ]);
}

export async function generateApiPaths() {
  const { module } = await runnerImport('./scripts/generate/open-api.js');
  const source = [
    "// Generated from the server's OpenAPI document by `npm run generate`.",
    "import type { Shapes as Answers } from './answers.ts';",
    "import type { Shapes as Api } from './api.ts';",
    "import type { Shapes as Config } from './config.ts';",
    '',
    'type Shapes = Answers & Api & Config;',
    '',
    `export interface Paths ${entriesType(module.paths, (methods) => entriesType(methods, operationType))}`,
  ];
  return { 'schemas/generated/paths.ts': source.join('\n') };
}
