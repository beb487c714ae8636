import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Holds a screen to axe and to a 320 px phone. SCREENSHOTS names a folder to keep pictures in. */
export async function checkScreen(page: Page, name: string) {
  const viewport = page.viewportSize()!;
  await expect(page.locator('.skeleton')).toHaveCount(0);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, `axe on ${name}`).toEqual([]);

  await page.setViewportSize({ width: 320, height: 640 });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `the width of ${name}`).toBeLessThanOrEqual(320);

  const folder = process.env.SCREENSHOTS;
  const fullPage = (await page.getByRole('dialog').count()) === 0;
  for (const width of folder ? [360, 1440] : []) {
    await page.setViewportSize({ width, height: 800 });
    await page.screenshot({ path: `${folder}/${name}-${width}.png`, fullPage });
  }
  await page.setViewportSize(viewport);
}
