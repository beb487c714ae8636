// Unfinished work, kept for the browser tab. Where storage is forbidden or full it lasts until a reload.
const prefix = 'coverform.unsaved ';
const memory = new Map<string, string>();

export function readKept<Value>(name: string): Value | undefined {
  try {
    const text = memory.get(name) ?? sessionStorage.getItem(prefix + name);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined forgets it. */
export function keep(name: string, value: unknown): void {
  memory.delete(name);
  try {
    if (value === undefined) sessionStorage.removeItem(prefix + name);
    else sessionStorage.setItem(prefix + name, JSON.stringify(value));
  } catch {
    if (value !== undefined) memory.set(name, JSON.stringify(value));
  }
}

/** Forgets everything whose name starts so, such as with a quote's code. */
export function forgetKept(start = ''): void {
  for (const name of memory.keys()) if (name.startsWith(start)) memory.delete(name);
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(prefix + start));
    for (const key of keys) sessionStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}

/** `crypto.randomUUID` is missing from pages that are not served securely. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
