// Unfinished work, kept for the browser tab.
import { tabStorage } from './storage.ts';

const prefix = 'coverform.unsaved ';

export function readKept<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(tabStorage.get(prefix + name) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined forgets it. */
export function keep(name: string, value: unknown): void {
  tabStorage.set(prefix + name, JSON.stringify(value));
}

/** Forgets everything whose name starts so, such as with a quote's code. */
export function forgetKept(start = ''): void {
  for (const key of tabStorage.keys())
    if (key.startsWith(prefix + start)) tabStorage.set(key, undefined);
}

/** `crypto.randomUUID` is missing from pages that are not served securely. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
