import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { examples } from '#renderer/widgets/examples.ts';
import { configFolder } from '../../support/config-folder.ts';
import { spawnServer } from '../../support/running/server-process.ts';
import { checkScreen } from '../support/check-screen.ts';

const folder = configFolder();
const read = (path: string) => readFileSync(join(folder, path), 'utf8');

/** Saves as many editors do, by renaming a new file over the old. */
function save(path: string, text: string) {
  writeFileSync(join(folder, `${path}~`), text);
  renameSync(join(folder, `${path}~`), join(folder, path));
}

/** As the preview writes it: the first line with `text` that comes after `after`. */
function lineOf(path: string, after: string, text: string) {
  const whole = read(path);
  return `${path}:${whole.slice(0, whole.indexOf(text, whole.indexOf(after))).split('\n').length}`;
}

let preview: Awaited<ReturnType<typeof spawnServer>>;
test.beforeAll(async () => (preview = await spawnServer({}, ['preview', folder, '--port', '0'])));
test.afterAll(() => preview.stop());

test('an author edits, asks why, reads the price and saves an example', async ({ page }) => {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const press = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
  const pick = (label: string, value: string) =>
    page.getByRole('banner').getByLabel(label).selectOption(value);
  const inspector = page.getByRole('complementary');
  const why = inspector.locator('[data-open]');
  const mileage = page.locator('#your-car_annualMileage');
  const [car, you] = ['uk-motor/sections/your-car.json', 'uk-motor/sections/about-you.json'];
  await page.goto(preview.url);

  await test.step('an invalid answer leads to the line of its limit', async () => {
    await press('Your car');
    await press(/^Why$/);
    await expect(mileage).toBeVisible();
    await expect(page.locator('[data-invalid]')).toHaveCount(0);
    await mileage.fill('9999999');
    await expect(why).toContainText('invalid');
    await press(lineOf(car, '"annualMileage"', '"maximum"'));
    await expect(page.locator('[data-marked]')).toContainText('"maximum"');
    await page.keyboard.press('Escape');
    await mileage.fill('12345');
  });

  await test.step('a save shows, and a broken one shows its finding, with answers kept', async () => {
    const path = 'uk-motor/wording/en/sections/your-car.json';
    const wording = JSON.parse(read(path));
    wording.questions.annualMileage.label = 'How far do you go?';
    save(path, JSON.stringify(wording, null, 2));
    await expect(page.getByLabel('How far do you go?')).toHaveValue(/12,?345/);

    const sound = read(car);
    save(car, sound.replace('"type": "number"', '"type": "numbre"'));
    await expect(page.getByRole('article')).toContainText('Did you mean "number"?');
    await expect(page.getByRole('article')).toContainText(lineOf(car, '', 'numbre'));
    await checkScreen(page, 'preview-findings', { forAuthors: true });
    save(
      car,
      sound.replace(/("annualMileage"[^]*?"maximum": )\d+/, (_, before) => `${before}12000`),
    );
    await expect(mileage).toHaveValue(/12,?345/);
    await expect(mileage).toHaveAttribute('aria-invalid', 'true');
    save(car, sound);
    await expect(page.locator('[data-invalid]')).toHaveCount(0);
  });

  await test.step('hidden and read-only questions say why', async () => {
    await press('About you');
    await press(/^vehicleClaimsHistory/);
    await expect(why).toContainText('Does not hold: hasClaims is yes It is no.');
    await expect(why).toContainText(lineOf(you, '"vehicleClaimsHistory"', '"conditional"'));
    await pick('Role', 'a customer on a policy');
    await press(/^dateOfBirth/);
    await expect(why).toContainText('Holds: the viewer is not an admin');
    await expect(why).toContainText(lineOf(you, '"dateOfBirth"', '"readOnly"'));
    await checkScreen(page, 'preview-why', { forAuthors: true });
    await pick('Role', 'a visitor');
  });

  await test.step('the price is shown step by step, and saved with the answers', async () => {
    await press(/^Price/);
    await expect(inspector.getByRole('row', { name: /youngestDriver/ })).toContainText(
      /youngestAge is 38.*× 1£720.00/,
    );
    await checkScreen(page, 'preview-price', { forAuthors: true });
    await press('Save as example');
    await page.getByRole('dialog').getByLabel('Name').fill('standard');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('already an example called standard');
    await checkScreen(page, 'preview-save', { forAuthors: true });
    await page.getByRole('dialog').getByLabel('Name').fill('far');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('Saved as halden/examples/far.json');
    await page.keyboard.press('Escape');
    const saved = JSON.parse(read('halden/examples/far.json'));
    expect(saved.answers['your-car'].annualMileage).toBe(12_345);
    await expect(inspector.getByRole('button', { name: /^Price/ })).toContainText(
      `£${(saved.expect.premium.totalPremium / 100).toFixed(2)}`,
    );

    await page.getByLabel('Today').fill('2028-01-01');
    await expect(inspector).toContainText('start-date.startDate');
  });

  await test.step('the diagram and the gallery', async () => {
    await press('Dependencies');
    await press('about-you.dateOfBirth');
    await expect(page.locator('.pv-key')).toContainText('youngestDriver');
    await checkScreen(page, 'preview-diagram', { forAuthors: true });
    await press('Widget gallery');
    const postcode = page.getByRole('article').filter({ hasText: '"type": "postcode"' });
    await postcode.getByRole('textbox').fill('m11ae');
    await page.keyboard.press('Enter');
    await expect(postcode).toContainText('"M1 1AE"');
    await checkScreen(page, 'gallery', { forAuthors: true });
    const tries = page.getByRole('button', { name: 'Try it' });
    await expect(tries).toHaveCount(Object.values(examples).flatMap(Object.keys).length);
    await tries.evaluateAll((buttons: HTMLElement[]) => buttons.forEach((each) => each.click()));
    await expect(page.locator('.cf-error-list').first()).toBeVisible();
    await checkScreen(page, 'gallery-errors', { forAuthors: true });
  });

  await test.step('another brand, product and language, from no answers', async () => {
    await pick('Brand', 'tarn');
    await pick('Product', 'driveaway');
    await pick('Language', 'cy');
    await pick('Example', '');
    await press('Eich car');
    await press(/^Price/);
    await expect(page.locator('#form-title')).toHaveText('Eich car');
    await expect(inspector.getByRole('button', { name: /^Price/ })).toContainText('none yet');
    await press('Fill the blanks');
    await expect(inspector.getByRole('button', { name: /^Price/ })).toContainText('£');
    await expect(page.locator('[data-invalid]')).toHaveCount(0);
  });
  expect(errors).toEqual([]);
});

test('it serves only this machine, and only files of the configuration', async ({ request }) => {
  const source = (file: string) => request.post(`${preview.url}/api/source`, { data: { file } });
  writeFileSync(`${folder}-beside.json`, '{}');
  expect((await source(join(folder, 'halden/brand.json'))).status()).toBe(200);
  expect((await source(`${folder}-beside.json`)).status()).toBe(404);
  expect(
    (await request.get(preview.url, { headers: { host: 'elsewhere.example' } })).status(),
  ).toBe(403);
});
