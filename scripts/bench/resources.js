// What the rows share is made when first needed, and cleared away however the run ends.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const endings = [];

export function atEnd(work) {
  endings.push(work);
}

export const clearAway = once(async () => {
  while (endings.length > 0) {
    try {
      await endings.pop()();
    } catch (error) {
      console.error(`Something could not be cleared away: ${error.message}`);
    }
  }
});

/** Remembers the result for each argument. */
export function once(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'coverform-bench-'));
  atEnd(() => rmSync(folder, { recursive: true }));
  return folder;
}
