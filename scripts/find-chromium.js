import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell leaves out the browser's own interface, so it starts and runs more quickly.
const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The browser named by CHROMIUM_PATH, or one on the PATH, or undefined for Playwright's own. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((path) => existsSync(path));
}
