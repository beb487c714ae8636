// A provider may omit any field, or send null, so replies are read a field at a time.
import { isStorable } from '#foundation/data.ts';
import { ProviderUnavailable } from './provider-unavailable.ts';

export function valueAt(reply: unknown, name: string): unknown {
  return typeof reply === 'object' && reply !== null ? Reflect.get(reply, name) : undefined;
}

/** A string or a number as trimmed text. Undefined when it is empty, unstorable or anything else. */
export function textAt(reply: unknown, name: string): string | undefined {
  const value = valueAt(reply, name);
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string' || !isStorable(value)) return undefined;
  return value.trim() || undefined;
}

/** For a field without which the reply is of no use. */
export function requiredText(provider: string, reply: unknown, name: string): string {
  const text = textAt(reply, name);
  if (text === undefined) throw new ProviderUnavailable(provider, `its reply has no ${name}`);
  return text;
}

export function listAt(reply: unknown, name: string): unknown[] {
  const value = valueAt(reply, name);
  return Array.isArray(value) ? value : [];
}

type Item<List> = NonNullable<List> extends readonly (infer One)[] ? One : never;
type Field<Shape> = keyof Shape & string;

/** A reply that should have its SDK's `Shape`. The names are checked now, and the values when it comes. */
export interface Reply<Shape> {
  text(name: Field<Shape>): string | undefined;
  required(name: Field<Shape>): string;
  part<Name extends Field<Shape>>(name: Name): Reply<NonNullable<Shape[Name]>>;
  list<Name extends Field<Shape>>(name: Name): Reply<Item<Shape[Name]>>[];
}

export function replyOf<Shape>(provider: string, body: unknown): Reply<Shape> {
  return {
    text: (name) => textAt(body, name),
    required: (name) => requiredText(provider, body, name),
    part: (name) => replyOf(provider, valueAt(body, name)),
    list: (name) => listAt(body, name).map((item) => replyOf(provider, item)),
  };
}
