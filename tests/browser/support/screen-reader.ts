// Guidepup's virtual screen reader, in every page that a test opens.
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';

const script = fileURLToPath(import.meta.resolve('@guidepup/virtual-screen-reader/browser.js'));
/** On the page's own origin, so the content security policy stays as it is. */
const address = '/virtual-screen-reader.js';

function startInPage(from: string) {
  async function start() {
    await new Promise((ready) => addEventListener('DOMContentLoaded', ready));
    const { virtual } = await import(from);
    await virtual.start({ container: document.body });
    return virtual;
  }
  Object.assign(window, { reader: start() });
}

/** Goes round the page once at most. */
async function readInPage(wanted: RegExp) {
  const reader = await Reflect.get(window, 'reader');
  const said: string[] = [];
  for (let ends = 0; ends < 2 && !wanted.test(said.at(-1) ?? '');) {
    await reader.next();
    said.push(await reader.lastSpokenPhrase());
    if (/^end of (document|dialog)/.test(said.at(-1)!)) ends += 1;
  }
  return said;
}

export async function startScreenReader(page: Page) {
  await page.route(`**${address}`, (route) => route.fulfill({ path: script }));
  await page.addInitScript(startInPage, address);

  const call = (method: string) =>
    page.evaluate(async (name) => (await Reflect.get(window, 'reader'))[name](), method);

  // A page that is loading has nobody to ask yet.
  const isSaid = (wanted: RegExp, listen: () => Promise<string[]>) =>
    expect.poll(() => listen().catch(() => [])).toContainEqual(expect.stringMatching(wanted));

  /** Moves the reader's cursor on, until it says this. */
  const readTo = (wanted: RegExp) => isSaid(wanted, () => page.evaluate(readInPage, wanted));

  async function press(control: RegExp) {
    await readTo(control);
    await call('clearSpokenPhraseLog');
    await call('act');
  }

  return {
    readTo,
    press,
    type: async (box: RegExp, text: string) => {
      await press(box);
      await page.locator(':focus').fill(text);
    },
    /** Waits for what is said unasked since the last press, as focus moves or a live region changes. */
    hears: (wanted: RegExp) => isSaid(wanted, () => call('spokenPhraseLog')),
  };
}
