import type { Locator } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { openSection } from '../support/section-page.ts';

async function paste(box: Locator, text: string) {
  await box.clear();
  await box.page().keyboard.insertText(text);
}

/** As a browser does it: every box is filled before any is reported. */
function autofill(form: Element, values: Record<string, string>) {
  const boxes = Object.entries(values).map(([token, value]) => {
    const box = form.querySelector(`[autocomplete="${token}"]`)!;
    Reflect.set(HTMLInputElement.prototype, 'value', value, box);
    return box;
  });
  for (const box of boxes) box.dispatchEvent(new Event('input', { bubbles: true }));
}

test('the caret stays put in the middle of a plate', async ({ page, server }) => {
  const form = await openSection(
    page,
    server.url,
    'your-car',
    (answers) => (answers['your-car'].vrn = 'AB13CDE'),
  );
  const plate = form.box('vrn');
  await expect(plate).toHaveValue('AB13 CDE');
  await plate.focus();
  await plate.evaluate((box: HTMLInputElement) => box.setSelectionRange(4, 4));
  await page.keyboard.press('Backspace');
  await page.keyboard.type('2');
  await expect(plate).toHaveValue('AB12 CDE');
  await expect(plate).toHaveJSProperty('selectionStart', 4);
});

test('amounts are read as written, and a cleared default stays cleared', async ({
  page,
  server,
}) => {
  const form = await openSection(page, server.url, 'your-car');
  await form.question('vehicle').getByRole('button', { name: 'Change' }).click();
  for (const [list, option] of [
    ['Year', '2010'],
    ['Make', 'Volvo'],
    ['Model', 'C70'],
  ]) {
    await form.question('vehicle').getByLabel(list!, { exact: true }).selectOption(option!);
  }
  await form.question('vehicle').getByRole('radio', { name: 'D5 SE' }).check();
  await form.button('Confirm car').click();
  await form.question('steering').getByRole('radio').first().check();
  await expect(form.box('numberOfSeats')).toHaveValue('5');
  await form.box('numberOfSeats').clear();
  await page.keyboard.type('7');
  await form.box('estimatedValue').pressSequentially('£9,500.00');
  await form.box('annualMileage').fill('12k');
  await expect(form.submit).toBeDisabled();
  await form.box('annualMileage').fill('12,000');
  expect(await form.save()).toMatchObject({
    numberOfSeats: 7,
    estimatedValue: 9500,
    annualMileage: 12000,
  });
  await form.open('your-car');
  await form.box('estimatedValue').fill('1');
  await form.save();
  await form.open('your-car');
  await paste(form.box('estimatedValue'), '£9,500.00');
  expect((await form.save()).estimatedValue).toBe(9500);
});

test('everything autofilled is sent', async ({ page, server }) => {
  const form = await openSection(page, server.url, 'about-you');
  await page.locator('.cf-form').evaluate(autofill, {
    'given-name': 'Jo',
    'family-name': 'Reed',
    'bday-day': '21',
    'bday-month': '11',
    'bday-year': '1979',
  });
  expect(await form.save()).toMatchObject({
    firstName: 'Jo',
    lastName: 'Reed',
    dateOfBirth: '1979-11-21',
  });
  await form.open('contact-details');
  await page
    .locator('.cf-form')
    .evaluate(autofill, { email: 'jo@example.com', 'tel-national': '07700 900982' });
  expect(await form.save()).toMatchObject({ email: 'jo@example.com', phone: '+447700900982' });
});

test('only real dates are accepted, whether typed or pasted', async ({ page, server }) => {
  const form = await openSection(page, server.url, 'about-you');
  for (const date of ['14 July 1985', '31 02 1990', '29 02 2001']) {
    await form.fillDate('dateOfBirth', date);
    await form.tryToSubmit();
    await expect(form.error('dateOfBirth')).toContainText('real date');
  }
  await form.box('dateOfBirth').first().selectText();
  for (const key of ['1', '4', 'Tab', '0', '7', 'Tab', '1', '9', '8', '8'])
    await page.keyboard.press(key);
  for (const [at, digits] of ['14', '07', '1988'].entries())
    await expect(form.box('dateOfBirth').nth(at)).toHaveValue(digits);
  await expect(form.question('address').getByRole('button', { name: 'Edit' })).toBeVisible();
  await paste(form.box('dateOfBirth').first(), '29/02/2000');
  expect((await form.save()).dateOfBirth).toBe('2000-02-29');
});

for (const timezoneId of ['Europe/London', 'Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
  test.describe(`a browser in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('sends birth dates as they were typed', async ({ page, server }) => {
      const form = await openSection(page, server.url, 'about-you');
      for (const [keys, date] of [
        ['01071990', '1990-07-01'],
        ['15/01/1970', '1970-01-15'],
      ]) {
        await form.open('about-you');
        await form.box('dateOfBirth').first().selectText();
        await page.keyboard.type(keys!);
        expect((await form.save()).dateOfBirth).toBe(date);
      }
    });

    test("takes the server's today for a conviction and a start date", async ({ page, server }) => {
      const form = await openSection(page, server.url, 'about-you');
      const name = 'drivingLicence.convictions.convictionDate';
      const inDays = (days: number) =>
        new Date(Date.parse(form.today) + days * 86_400_000).toISOString().slice(0, 10);
      await form.choose('drivingLicence.hasConvictions', 'Yes');
      await form.button('Add conviction').click();
      await paste(form.box(name).first(), inDays(1));
      await form.tryToSubmit();
      await expect(form.error(name)).toContainText('future');
      await paste(form.box(name).first(), form.today);
      await expect(form.error(name)).toHaveCount(0);

      await form.open('start-date');
      await expect(form.box('startDate').first()).toHaveValue(form.today);
      await form.box('startDate').last().check();
      expect(JSON.stringify(await form.save())).toContain(inDays(30));
    });
  });
}
