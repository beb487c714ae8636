import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { configFolder } from '../../support/config-folder.ts';
import { spawnServer } from '../../support/running/server-process.ts';
import { checkScreen } from '../support/check-screen.ts';

const folder = configFolder();
const car = join(folder, 'halden/sections/your-car.json');
const read = () => readFileSync(car, 'utf8');

let studio: Awaited<ReturnType<typeof spawnServer>>;
test.beforeAll(async () => (studio = await spawnServer({}, ['preview', folder, '--port', '0'])));
test.afterAll(() => studio.stop());

test('an author changes a question, takes it all back, and loses no half-typed JSON', async ({
  page,
}) => {
  test.slow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  const open = (name: string) => page.getByRole('link', { name, exact: true }).click();
  const form = page.getByRole('main');
  const panel = page.getByRole('complementary');
  const original = read();
  await page.goto(studio.url);

  await test.step('a question is chosen in the form, reworded and put back', async () => {
    await press('Your car');
    await form.getByText('Did you get it new or used?').click();
    await panel.getByLabel('Label', { exact: true }).fill('New or not?');
    await expect(form.getByText('New or not?')).toBeVisible();
    await panel.getByLabel('New option', { exact: true }).fill('A gift');
    await page.keyboard.press('Enter');
    await expect(form.getByLabel('A gift')).toBeVisible();
    await press('Put back “Label” as uk-motor has it');
    await expect(form.getByText('Did you get it new or used?')).toBeVisible();
    await checkScreen(page, 'studio-design', { forAuthors: true });
  });

  await test.step('it is moved by keyboard, renamed and removed', async () => {
    await page.getByRole('button', { name: 'Move “Bought as”' }).press('Space');
    await expect(page.getByText('Position 7 of')).toBeAttached();
    await expect(async () => {
      await page.keyboard.press('ArrowUp');
      await expect(page.getByText('Position 6 of')).toBeAttached({ timeout: 2000 });
    }).toPass();
    await page.keyboard.press('Space');
    await expect(
      form.locator('[data-question=purchaseType] + [data-question=modifications]'),
    ).toBeVisible();
    await press('Rename');
    await expect(page.getByRole('dialog')).toContainText('halden/examples/standard.json');
    await checkScreen(page, 'studio-rename', { forAuthors: true });
    await page.getByLabel('Name in the files').fill('boughtAs');
    await page.keyboard.press('Enter');
    await expect(form.locator('[data-question=boughtAs]')).toContainText('A gift');
    await press('Remove');
    await expect(form.locator('[data-question=boughtAs]')).toHaveCount(0);
  });

  await test.step('undoing each edit restores the file', async () => {
    for (const edit of ['Remove', 'Rename', 'Move', 'Put back', 'Add the option', 'Change'])
      await press(new RegExp(`^Undo: ${edit}`));
    await expect.poll(read).toBe(original);
  });

  await test.step('contrast is checked as a colour is chosen', async () => {
    await open('Look');
    await page.getByLabel('Accent', { exact: true }).fill('#14313b');
    await expect(panel).toContainText('Too close to “Dark”');
    await press(/^Undo: Change “Accent”/);
    await expect(panel).not.toContainText('Too close');
  });

  await test.step('half-typed JSON outlasts a reload and a save made elsewhere', async () => {
    await open('JSON');
    const editor = page.getByRole('textbox', { name: 'sections/your-car.json' });
    await editor.getByText('"$schema"').click();
    await page.keyboard.press('Control+Home');
    await page.keyboard.press('End');
    await page.keyboard.type('"oneP');
    await expect(page.getByRole('option', { name: 'onePerPage' })).toBeVisible();
    await page.reload();
    await expect(editor).toContainText('"oneP');
    writeFileSync(car, original.replace('1934', '1935'));
    await expect(form).toContainText('The file has changed');
    await expect(editor).toContainText('"oneP');
    await press('Drop my text');
    await expect(editor).toContainText('1935');
    await editor.fill(original.replace('1934', '1936'));
    await expect.poll(read).toContain('1936');
  });
  expect(errors).toEqual([]);
});

test('an author dates a price, changes a setting, and is led to a missing translation', async ({
  page,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const open = (name: string) => page.getByRole('link', { name, exact: true }).click();
  const saved = (file: string) => () =>
    JSON.parse(readFileSync(join(folder, 'purlin', file), 'utf8'));
  await page.goto(`${studio.url}/#/tariff`);
  await page.getByLabel('Brand', { exact: true }).selectOption('purlin');
  // A fifth of £661.26 down, and the rest of £703.67 over eleven months.
  await expect(page.getByRole('complementary')).toContainText('£132.22 then 11 × £51.95');

  await press('Add an edition');
  await page.getByLabel('For terms that start on or after').fill('2029-01-01');
  await press('Add the edition');
  await expect(page.getByLabel('Edition', { exact: true })).toHaveValue(/./);
  await press('Main');
  await page.reload();
  await expect(page.getByLabel('Base price')).toHaveValue('99000');
  await page.getByLabel('Base price').fill('101000');
  await expect
    .poll(() => saved('tariffs/van.json')().editions[1])
    .toEqual({ from: '2029-01-01', lines: [{ id: 'main', base: 101_000 }] });
  await checkScreen(page, 'studio-edition', { forAuthors: true });

  await open('Settings');
  await page.getByLabel('Days that a quote is held').fill('9');
  await expect.poll(saved('products/van.json')).toMatchObject({ quoteValidDays: 9 });
  await checkScreen(page, 'studio-settings', { forAuthors: true });

  await open('Design');
  await press('Add a question');
  await page.getByLabel('What it asks').fill('Any ladders?');
  await page.getByRole('radio', { name: 'Yes or no', exact: true }).check();
  // The first reply is lost, and the question is still added once.
  await page.route('**/api/edit', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press('Add the question');
  await expect(page.getByRole('button', { name: /^Any ladders.*missing in Welsh/ })).toBeVisible();
  await open('Translate');
  await page.getByLabel(/anyLadders label in Welsh/).fill('Unrhyw ysgolion?');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Welsh · set here')).toBeVisible();
  await open('Design');
  await expect(page.getByRole('button', { name: 'Any ladders?', exact: true })).toBeVisible();
});

test('the rename dialog tells of the name now typed and the files now saved', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const name = page.getByLabel('Name in the files');
  await page.goto(studio.url);
  await page.getByLabel('Edits go to').selectOption('uk-motor');
  await page.getByRole('button', { name: 'Your car', exact: true }).click();
  await page.getByRole('main').getByText('Did you get it new or used?').click();
  await page.getByRole('button', { name: 'Rename', exact: true }).click();
  await expect(dialog).toContainText('halden/examples/standard.json');

  await test.step('a name that the next key cut short is worked out when it is typed again', async () => {
    await page.route('**/api/rehearse', (route) => route.fulfill({ json: {} }), { times: 1 });
    await name.fill('trail');
    await expect(dialog).not.toContainText('halden/examples/standard.json');
    await name.fill('trailer');
    await expect(dialog).toContainText('tarn/sections/your-car.json already has');
    await name.fill('trail');
    await expect(dialog).toContainText('halden/examples/standard.json');
  });

  await test.step('a refusal goes once its cause is mended in a text editor', async () => {
    const file = join(folder, 'tarn/sections/your-car.json');
    const original = readFileSync(file, 'utf8');
    await name.fill('trailer');
    await expect(dialog).toContainText('already has');
    writeFileSync(file, original.replace('"trailer"', '"towed"'));
    await expect(dialog).toContainText('halden/examples/standard.json');
    writeFileSync(file, original);
  });
});
