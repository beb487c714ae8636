// What type of value each answer is, part by part.
import type { JsonType } from '#config/checks/questions/schema-keywords.ts';
import { isList, isRecord } from '#foundation/data.ts';
import type { Question } from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import { widgetSchema } from './values.ts';

/** Whatever is left out is not known. */
export interface Outline {
  types?: JsonType[];
  parts?: ReadonlyMap<string, Outline>;
  entry?: Outline;
}

export const typeWords: Record<JsonType, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'a yes or a no',
  array: 'a list',
  object: 'made of named parts',
};

export function jsonTypeOf(value: unknown): JsonType | undefined {
  if (isList(value)) return 'array';
  if (isRecord(value)) return 'object';
  return (['string', 'number', 'boolean'] as const).find((type) => typeof value === type);
}

function ofSchema(schema: unknown): Outline {
  if (!isRecord(schema)) return {};
  const { type, items } = schema;
  if (isList(schema.enum)) {
    const types = [...new Set(schema.enum.flatMap((option) => jsonTypeOf(option) ?? []))];
    return types.length > 0 ? { types } : {};
  }
  if (type === 'array') return { types: ['array'], entry: ofSchema(items) };
  if (type === 'integer' || type === 'number') return { types: ['number'] };
  return { types: [type === 'string' || type === 'boolean' ? type : 'object'] };
}

function ofParts(dotted: readonly string[]): Outline {
  const paths = dotted.map((part) => part.split('.'));
  const parts = paths.map(([name = '']): [string, Outline] => {
    const below = paths.filter(([first, second]) => first === name && second !== undefined);
    return [name, below.length > 0 ? ofParts(below.map((path) => path.slice(1).join('.'))) : {}];
  });
  return { types: ['object'], parts: new Map(parts) };
}

export function outlineOf({ kind, input, children }: Question): Outline {
  if (kind === 'field') {
    const { parts } = definitionOf(input) ?? {};
    return parts ? ofParts(parts) : ofSchema(widgetSchema(input));
  }
  const parts = new Map(
    [...children]
      .filter(([, child]) => child.kind !== 'display')
      .map(([name, child]) => [name, outlineOf(child)]),
  );
  const group: Outline = { types: ['object'], parts };
  return kind === 'loop' ? { types: ['array'], entry: group } : group;
}
