// The least request that an operation of the OpenAPI document accepts.

export interface Operation {
  method: string;
  path: string;
  parameters?: { name: string; in: string; required?: boolean; schema: any }[];
  requestBody?: { content: Record<string, { schema: any }> };
  'x-access'?: string;
  'x-scope'?: string;
  'x-permission'?: string;
  'x-blocked-for-admins'?: boolean;
}

export function operationsOf(document: any): Operation[] {
  return Object.entries<object>(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]) => ({
      ...rest,
      method: method.toUpperCase(),
      path,
    })),
  );
}

/** `known` gives values by name, and optional ids are sent too. The rest come from the schema. */
export function sampleRequest(document: any, operation: Operation, known: Record<string, unknown>) {
  const fields = (properties: object, required: string[]) =>
    Object.fromEntries(
      Object.entries(properties)
        .filter(
          ([name]) => required.includes(name) || (name in known && /(Id|Code|Number)$/.test(name)),
        )
        .map(([name, schema]) => [name, known[name] ?? sample(schema)]),
    );
  function sample(schema: any): unknown {
    if (schema.$ref) return sample(document.components.schemas[schema.$ref.split('/').at(-1)]);
    if (schema.enum) return schema.enum[0];
    const type = [schema.type].flat()[0];
    if (type === 'object') {
      const { properties = {}, minProperties = 0 } = schema;
      return fields(properties, schema.required ?? Object.keys(properties).slice(0, minProperties));
    }
    if (type === 'array') return schema.minItems ? [sample(schema.items)] : [];
    if (type === 'integer' || type === 'number') return schema.minimum ?? 1;
    if (type === 'boolean') return true;
    return schema.format === 'date' ? '2026-12-01' : 'x'.repeat(schema.minLength || 1);
  }
  const parameters = (place: string) => {
    const here = (operation.parameters ?? []).filter((each) => each.in === place);
    const required = here.filter((each) => each.required).map(({ name }) => name);
    return fields(Object.fromEntries(here.map(({ name, schema }) => [name, schema])), required);
  };
  const inPath = parameters('path');
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => String(inPath[name]));
  const query = new URLSearchParams(parameters('query') as Record<string, string>);
  const body = operation.requestBody?.content['application/json']?.schema;
  return { url: `${path}?${query}`, payload: body && (sample(body) as object) };
}
