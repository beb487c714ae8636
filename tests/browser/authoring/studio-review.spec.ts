import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { configFolder } from '../../support/config-folder.ts';
import { spawnServer } from '../../support/running/server-process.ts';
import { checkScreen } from '../support/check-screen.ts';

const folder = configFolder({
  'halden/brand.json': (brand) => (brand.languages = ['en', 'cy']),
  'halden/examples/standard.json': (example) => (example.expect.premium = { totalPremium: 1 }),
});
const read = (path: string) => readFileSync(join(folder, 'halden', path), 'utf8');

let studio: Awaited<ReturnType<typeof spawnServer>>;
test.beforeAll(async () => (studio = await spawnServer({}, ['preview', folder, '--port', '0'])));
test.afterAll(() => studio.stop());

test('another site cannot edit', async ({ request }) => {
  const operations = [{ op: 'write', file: 'facts.json', text: '{}' }];
  const data = { layer: 'halden', label: '', operations, basedOn: {} };
  for (const name of ['origin', 'host']) {
    const headers = { [name]: name === 'host' ? 'other.example' : 'http://other.example' };
    expect((await request.post(`${studio.url}/api/edit`, { data, headers })).status()).toBe(403);
  }
  expect(() => read('facts.json')).toThrow('ENOENT');
});

test('an author translates, replaces a table and reviews the effect', async ({ page }) => {
  test.slow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const open = (name: string | RegExp) => page.getByRole('link', { name }).first().click();
  const replaceWith = (rows: string[]) =>
    page.getByLabel('Replace…').setInputFiles({
      name: 'New rates.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(['Age from;Age to;Factor', ...rows].join('\r\n')),
    });
  await page.goto(`${studio.url}/#/wording/forms/retrieve-renewal`);

  await test.step('a missing translation is marked, and saved in the brand', async () => {
    const title = page.getByRole('textbox', { name: 'title in Welsh' });
    await expect(title).toHaveAccessibleDescription(/Missing/);
    await checkScreen(page, 'studio-wording', { forAuthors: true });
    await title.fill('Adnewyddu');
    await title.press('Enter');
    await expect(title).toHaveAccessibleDescription(/set here/);
    expect(JSON.parse(read('wording/cy/forms/retrieve-renewal.json')).title).toBe('Adnewyddu');
  });

  await test.step('a long table with a fault shows its row', async () => {
    await open('Rates');
    await open(/^standard-age/);
    await replaceWith(
      Array.from({ length: 11_000 }, (_, age) => `${age};${age};${age === 9000 ? 'high' : '1,2'}`),
    );
    await page.getByRole('button', { name: 'Only rows with findings' }).click();
    await expect(page.getByRole('row')).toHaveText([/Age from/, /^9002.*high$/]);

    await replaceWith([';24;3,1', '25;49;1,1', '50;;0,8']);
    await expect(page.getByRole('img', { name: '≤ 24: 3.1; 25–49: 1.1; 50+: 0.8' })).toBeVisible();
    await checkScreen(page, 'studio-rates', { forAuthors: true });
  });

  await test.step('the review has the files, the examples and the prices', async () => {
    await open('Review');
    await expect(page.getByRole('insertion').filter({ hasText: '25;49;1,1' })).toBeVisible();
    await expect(page.getByText('Customers, by the change')).toBeVisible({ timeout: 90_000 });
    await page.getByText('Customers, by the change').scrollIntoViewIfNeeded();
    await checkScreen(page, 'studio-review', { forAuthors: true });

    const before = read('examples/standard.json');
    await page.getByRole('button', { name: 'Accept the new result of standard' }).click();
    await expect.poll(() => read('examples/standard.json')).not.toBe(before);
    await expect(page.getByText('halden/examples/standard.json').first()).toBeVisible();
  });

  await test.step("on a phone, a file's counts stay within its heading", async () => {
    await page.setViewportSize({ width: 360, height: 800 });
    const overflows = await page
      .locator('.pv-difference > summary')
      .evaluateAll((all) => all.map((each) => each.scrollHeight - each.clientHeight));
    expect(Math.max(...overflows)).toBe(0);
  });
  expect(errors).toEqual([]);
});
