import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { packagePath } from '#config/package-root.ts';
import { axeFaults } from './axe.ts';

const colorsOf = (folder: string): Record<string, string> =>
  JSON.parse(readFileSync(packagePath(`product-config/${folder}/brand.json`), 'utf8')).theme.colors;

const palettes = ['halden', 'tarn'].map((id) => ({ ...colorsOf('uk-motor'), ...colorsOf(id) }));

/** Repaints the page in the colours of the brand that it is not in. */
function repaint(page: Page) {
  return page.evaluate((brands) => {
    const root = document.documentElement;
    const primary = getComputedStyle(root).getPropertyValue('--cf-primary');
    const other = brands.find((colors) => colors.primary !== primary)!;
    for (const [name, color] of primary ? Object.entries(other) : []) {
      root.style.setProperty(`--cf-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`, color);
    }
  }, palettes);
}

const rawText = [
  /\b[a-z]+(\.[a-z]\w+)+\b/, // a.translation.key
  /\b[a-z]{2,}([A-Z][a-z]+)+\b/, // aFieldName
  /\b[A-Za-z]+(_[A-Za-z]+)+\b/, // A_CODE
  /^(?!BARCLAYS)[A-Z]{5,}$/, // a STATUS, but not the simulated bank
  /\{\{|\$t\(|\[object|\b(undefined|null|NaN|Invalid Date)\b/,
  /^\d{4}-\d\d-\d\d/,
];
const addressOrFile = /@|^https?:|\.(com|uk|example|pdf|png|jpe?g|txt|exe|csv|json)\b/;

async function rawWords(page: Page) {
  const words = await page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label]')].map((at) => at.ariaLabel);
    // Not innerText, in which a style's capitals would pass for a code's.
    const texts = [...document.querySelectorAll('body :not(code, output, textarea)')]
      .filter((element) => element.checkVisibility())
      .flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text))
      .map(({ data }) => data);
    return [document.title, ...texts, ...labels].join(' ').split(/(?<!Invalid)\s+/);
  });
  return words.filter((word) => !addressOrFile.test(word) && rawText.some((raw) => raw.test(word)));
}

/** The address at which each of a test's titles was first seen. */
const addresses = new WeakMap<Page, Map<string, string>>();

async function checkTitle(page: Page, name: string) {
  const title = await page.title();
  // Until a page names itself, the title is the brand's name.
  expect.soft(title, `the title of ${name}`).not.toMatch(/^\W*(Halden|Tarn|Purlin)?$/);
  // Ids aside, a policy's first tab has two addresses, and a review one for each kind of change.
  const address = new URL(page.url()).pathname
    .replace(/\/[^/]*[\dA-Z][^/]*|\/details$/g, '')
    .replace(/.*\/(adjustment|review)\b/, 'review');
  const seen = addresses.get(page) ?? new Map();
  addresses.set(page, seen.set(title, seen.get(title) ?? address));
  expect.soft(address, `the only page called "${title}"`).toBe(seen.get(title));
}

async function keepPictures(page: Page, path: string) {
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  for (const width of [360, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    await page.screenshot({ path: `${path}-${width}.png`, fullPage });
  }
}

/**
 * Holds a screen to WCAG 2.2 AA as far as a program can: see docs/contributing/accessibility.md.
 * An authors' tool may show code, and another screen only the `codes` given. SCREENSHOTS names a
 * folder to keep pictures in.
 */
export async function checkScreen(
  page: Page,
  name: string,
  { forAuthors = false, codes = [] as string[] } = {},
) {
  const viewport = page.viewportSize()!;
  await expect(page.locator('.skeleton')).toHaveCount(0);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const faults = await axeFaults(page, { rules: { 'target-size': { enabled: true } } });
  expect.soft(faults, `axe on ${name}`).toEqual([]);
  if (!forAuthors) {
    await checkTitle(page, name);
    expect.soft(await rawWords(page), `raw text on ${name}`).toEqual(codes);
  }
  if (process.env.SCREENSHOTS) await keepPictures(page, `${process.env.SCREENSHOTS}/${name}`);

  await page.setViewportSize({ width: 320, height: 640 });
  // The brand's own colours are in this attribute too.
  const ownStyle = await page.evaluate(() => document.documentElement.style.cssText);
  await repaint(page);
  const runOnly = ['color-contrast', 'target-size', 'scrollable-region-focusable'];
  const names = ['button-name', 'link-name'];
  expect
    .soft(await axeFaults(page, { runOnly: [...runOnly, ...names] }), `axe on ${name} at 320 px`)
    .toEqual([]);
  const overflowing = await page.evaluate((style) => {
    document.documentElement.style.cssText = style;
    return [...document.querySelectorAll('html, .cf-modal-content')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .map(({ tagName, scrollWidth }) => `${tagName} is ${scrollWidth} px wide`);
  }, ownStyle);
  expect.soft(overflowing, `sideways scrolling on ${name}`).toEqual([]);
  await page.setViewportSize(viewport);
}
