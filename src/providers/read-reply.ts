// A provider may omit any field, or send null, so replies are read a field at a time.

export function valueAt(reply: unknown, name: string): unknown {
  return typeof reply === 'object' && reply !== null ? Reflect.get(reply, name) : undefined;
}

/** A string or a number as trimmed text. Undefined when it is empty or anything else. */
export function textAt(reply: unknown, name: string): string | undefined {
  const value = valueAt(reply, name);
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value.trim() || undefined : undefined;
}
