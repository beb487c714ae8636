// Every shape in schemas/, under its own name, for validation and for the OpenAPI document.
import { basename } from 'node:path/posix';
import { Ajv, type Options } from 'ajv';
import addFormats from 'ajv-formats';

type Schema = Record<string, unknown>;

interface SchemaFile extends Schema {
  title?: string;
  definitions?: Record<string, Schema>;
}

type SchemaFiles = Record<string, SchemaFile>;

function nameOf(reference: string, from: string, files: SchemaFiles): string | undefined {
  const [file = '', pointer] = reference.split('#');
  if (pointer) return basename(pointer);
  const target = new URL(file, `file:///${from}`).pathname;
  return Object.entries(files).find(([path]) => path.endsWith(target))?.[1].title;
}

function withNamedReferences(schema: Schema, path: string, files: SchemaFiles): Schema {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === '$ref' && typeof value === 'string' ? `${nameOf(value, path, files)}#` : value,
  );
}

/** A function, so that drizzle-kit can load the server's tables without Vite. */
export function namedSchemas(): Schema[] {
  const files = import.meta.glob<SchemaFile>('../../../../schemas/{answers,api,config}/**/*.json', {
    eager: true,
    import: 'default',
  });
  return Object.entries(files).flatMap(([path, file]) => {
    const { definitions, $schema: _dialect, ...root } = file;
    return Object.entries({ ...(root.title && { [root.title]: root }), ...definitions }).map(
      ([$id, schema]) => ({ ...withNamedReferences(schema, path, files), $id }),
    );
  });
}

export function createApiAjv(options: Options = {}): Ajv {
  const ajv = new Ajv({
    schemas: options.schemas ?? namedSchemas(),
    allowUnionTypes: true,
    // The schemas are our own and are tested, so no start pays to check them again.
    validateSchema: false,
    inlineRefs: false,
    ...options,
  });
  addFormats(ajv);
  return ajv;
}
