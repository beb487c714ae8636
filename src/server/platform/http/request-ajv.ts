import type { Ajv, Options } from 'ajv';
import { isRecord, isStorable } from '#foundation/data.ts';
import { createApiAjv, namedSchemas } from './schemas.ts';

/** Every string of every shape must also be storable. Answers have no type here: the engine reads them. */
export function createRequestAjv(options: Options = {}): Ajv {
  const schemas: object[] = JSON.parse(
    JSON.stringify(namedSchemas(), (_key, value: unknown) =>
      isRecord(value) && [value.type].flat().includes('string')
        ? { ...value, storable: true }
        : value,
    ),
  );
  const storable = {
    keyword: 'storable',
    type: 'string',
    schema: false,
    errors: false,
    validate: isStorable,
    error: { message: 'must not hold a NUL or half of a surrogate pair' },
  } as const;
  return createApiAjv({ ...options, schemas, keywords: [storable] });
}
