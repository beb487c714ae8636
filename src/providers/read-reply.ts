// A provider may omit any field, or send null, so replies are read a field at a time.
import { isStorable } from '#renderer/engine/data.ts';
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
