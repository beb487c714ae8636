// New JSON is laid out as a person or Prettier would: on one line where it fits.
import { isList, isRecord } from '#foundation/data.ts';

export interface Layout {
  /** What the line starts with. */
  indent: string;
  /** One more level of it. */
  step: string;
  lineEnd: string;
  /** The columns that the rest of the line takes. */
  taken: number;
}

const width = 100;

export const fits = (text: string, { indent, taken }: Layout): boolean =>
  !text.includes('\n') && indent.length + taken + text.length <= width;

export const labelOf = (key: string | undefined): string =>
  key === undefined ? '' : `${JSON.stringify(key)}: `;

export function membersIn(value: unknown): { key?: string; value: unknown }[] {
  if (isList(value)) return value.map((each) => ({ value: each }));
  const entries = isRecord(value) ? Object.entries(value) : [];
  return entries.flatMap(([key, each]) => (each === undefined ? [] : [{ key, value: each }]));
}

export function print(value: unknown, layout: Layout): string {
  const members = membersIn(value);
  if (members.length === 0) return JSON.stringify(value ?? null);
  const [open, close, pad] = isList(value) ? ['[', ']', ''] : ['{', '}', ' '];
  const indent = layout.indent + layout.step;
  const printed = members.map(({ key, value: each }) => {
    const label = labelOf(key);
    return label + print(each, { ...layout, indent, taken: label.length + 1 });
  });
  const line = open + pad + printed.join(', ') + pad + close;
  const isTable =
    isList(value) && value.length > 1 && value.every((each) => membersIn(each).length > 1);
  if (!isTable && fits(line, layout)) return line;
  const lines = printed.map((each) => layout.lineEnd + indent + each);
  return open + lines.join(',') + layout.lineEnd + layout.indent + close;
}
