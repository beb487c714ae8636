// Which of several shapes a value has, and what a new value of a shape starts as.
import { isRecord } from '#foundation/data.ts';
import type { Condition } from '#schemas/generated/config.ts';
import type { Choice } from './boxes.tsx';
import { entryOf, propertyOf, shapesOf, type Schema } from './language.ts';
import { titleOf } from './titles.ts';

/** What the product has that a new value can name. */
export interface Starters {
  condition: Condition;
  namesFor: (key: string, schema: Schema) => Choice[] | undefined;
}

export function blankOf(schema: Schema, starters: Starters, key = ''): unknown {
  if (schema.$id === 'Condition') return starters.condition;
  if (schema.$id === 'Expression') return { value: 1 };
  if (schema.anyOf) return blankOf(shapesOf(schema)[0] ?? {}, starters, key);
  const named = schema.const ?? schema.enum?.[0] ?? starters.namesFor(key, schema)?.[0]?.value;
  if (named !== undefined) return named;
  if (schema.type === 'array')
    return Array.from({ length: schema.minItems ?? 0 }, () => blankOf(entryOf(schema), starters));
  if (schema.type === 'object') {
    const needed = schema.required ?? [];
    return Object.fromEntries(
      needed.map((name) => [name, blankOf(propertyOf(schema, name), starters, name)]),
    );
  }
  if (schema.type === 'boolean') return false;
  return schema.type === 'string' ? '' : (schema.minimum ?? 1);
}

/** Of the shapes that fit, the one that asks for most. */
export function shapeOf(value: unknown, shapes: readonly Schema[]): Schema | undefined {
  const fits = ({ type, required = [], $id }: Schema): boolean =>
    isRecord(value)
      ? $id === 'Condition' || (type === 'object' && required.every((key) => key in value))
      : typeof value === (type === 'integer' ? 'number' : type);
  const asked = ({ required = [] }: Schema): number => required.length;
  return shapes.filter(fits).toSorted((a, b) => asked(b) - asked(a))[0];
}

export function nameOfShape({ $id, type, required }: Schema): string {
  if ($id === 'Condition') return 'Only when…';
  if (required?.[0]) return titleOf(required[0]);
  return type === 'string' ? 'Text' : 'Number';
}
