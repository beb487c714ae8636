import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Global set-up: gives the run a temporary folder of its own, and removes it afterwards. */
export default function makeTemporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'coverform-test-'));
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder });
  return () => rmSync(folder, { recursive: true, force: true });
}
