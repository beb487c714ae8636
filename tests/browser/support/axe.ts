import type { Page } from '@playwright/test';
import axe, { type RunOptions } from 'axe-core';

/** What axe finds. It is loaded once for each document, as loading takes longer than a run. */
export async function axeFaults(page: Page, options: RunOptions) {
  for (const frame of page.frames()) {
    await frame.waitForLoadState();
    // A sandboxed frame, such as a letter in the inbox, runs no script.
    if (await frame.evaluate(() => origin !== 'null' && !('axe' in window)))
      await frame.evaluate(axe.source);
  }
  return page.evaluate(async (given) => {
    const { violations } = await Reflect.get(window, 'axe').run({
      ...given,
      resultTypes: ['violations'],
      preload: false,
      selectors: false,
    });
    return violations.flatMap(({ id, nodes }: any) =>
      nodes.map(({ html, failureSummary }: any) => `${id}: ${html} ${failureSummary}`),
    ) as string[];
  }, options);
}
