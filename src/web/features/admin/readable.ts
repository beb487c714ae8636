// Stored names and values that have no wording of their own, made fit to read.
import { isList, isRecord } from '#foundation/data.ts';

export function readableName(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_.]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** A field is already in words, or is a name, or is `table.key.column`, whose key says nothing. */
export function readableField(field: string): string {
  if (field.includes(': ')) return field;
  const [table = '', _key, ...column] = field.split('.');
  if (column.length === 0) return readableName(field);
  return `${readableName(table)}: ${column.map(readableName).join(' › ')}`;
}

/** A list or a record is spelt out, with `inWords` for each value in it. */
export function readableValue(value: unknown, inWords: (part: unknown) => string): string {
  if (isList(value)) return value.map(inWords).join('; ') || inWords(undefined);
  if (!isRecord(value)) return String(value);
  const parts = Object.entries(value).map(
    ([name, part]) => `${readableName(name)}: ${inWords(part)}`,
  );
  return parts.join(', ') || inWords(undefined);
}
