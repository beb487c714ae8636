import { gzipSync } from 'node:zlib';
import { newPage } from './chromium.js';
import { pageOf } from './form-pages.js';
import { newDatabase, startServer } from './servers.js';

/** Gzipped kB of every script that the page has asked for once `visit` is over and all is quiet. */
async function scriptsLoaded(visit) {
  const page = await newPage();
  const bodies = new Map();
  page.on('response', (response) => {
    if (/javascript/.test(response.headers()['content-type'])) {
      bodies.set(response.url(), response.body());
    }
  });
  await visit(page);
  await page.locator('form :is(input, select)').first().waitFor();
  // Whatever is fetched ahead for the next step counts too.
  await page.waitForTimeout(2000);
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  await page.close();
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

export async function firstQuestionScripts() {
  const server = await startServer(await newDatabase());
  const ours = await scriptsLoaded(async (page) => {
    await page.goto(server.url);
    await page.locator('.create-quote button').first().click();
    await page.waitForURL(/proposal/);
  });
  await server.stop();
  const bare = await pageOf('bare-rjsf');
  return { ours, baseline: await scriptsLoaded((page) => page.goto(bare)) };
}
