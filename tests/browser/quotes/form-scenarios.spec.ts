import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { openSection } from '../support/section-page.ts';

const claims = 'vehicleClaimsHistory';
const yearBefore = (today: string) => Number(today.slice(0, 4)) - 1;

test('an occupation that no longer applies is neither sent nor kept', async ({ page, server }) => {
  const form = await openSection(page, server.url, 'about-you');
  await form.box('occupation').fill('teach');
  await form.question('occupation').getByRole('option').first().click();
  await form.choose('employmentStatus', 'Retired');
  const sent = await form.save();
  expect([sent.employmentStatus, 'occupation' in sent, 'industry' in sent]).toEqual([
    'RE',
    false,
    false,
  ]);
  await form.open('about-you');
  await form.choose('employmentStatus', 'Employed full time');
  await expect(form.box('occupation')).toHaveValue('');
  await expect(form.box('industry')).toHaveValue('');
});

test('a chain of questions goes at once, with its answers', async ({ page, server }) => {
  const form = await openSection(page, server.url, 'about-you');
  await form.choose('drivingLicence.hasConvictions', 'Yes');
  await form.button('Add conviction').click();
  await form.choose('drivingLicence.convictions.banGiven', 'Yes');
  await form.box('drivingLicence.convictions.banDuration').fill('6');
  await form.choose('drivingLicence.hasConvictions', 'No');
  await expect(page.locator('[data-question^="drivingLicence.convictions"]')).toHaveCount(0);
  expect(JSON.stringify(await form.save())).not.toMatch(/\bconvictions|banDuration/);

  await form.open('your-car');
  for (const option of ['Car park', 'Public', 'Secure', 'Public road'])
    await form.choose('overnightLocation', option);
  await expect(form.question('overnightLocation').locator('fieldset')).toHaveCount(0);
  expect((await form.save()).overnightLocation).toBe('PublicRoad');
});

test('going back and lowering the discount drops its protection', async ({ page, server }) => {
  const form = await openSection(page, server.url, 'your-cover');
  const years = (count: number) => form.question('noClaimsDiscount').locator(`[value="${count}"]`);
  const isProtected = async () =>
    (await form.read()).quote.coverOptions.some((cover) => cover.active);
  await years(5).check();
  await form.choose('ncdProtection', 'Yes');
  await form.save();
  await page.goBack();
  await expect(years(5)).toBeChecked();
  expect(await isProtected()).toBe(true);
  await years(3).check();
  await expect(form.question('ncdProtection')).toHaveCount(0);
  await form.save();
  expect(await isProtected()).toBe(false);
});

test('mending one of four errors leaves three', async ({ page, server }) => {
  const form = await openSection(page, server.url, 'about-you');
  await form.choose('hasClaims', 'Yes');
  for (const number of [1, 2]) {
    await form.question(claims).getByRole('button', { name: /^Add/ }).click();
    await form.fillDate(
      `${claims}.date`,
      `1 2 ${yearBefore(form.today)}`,
      page.getByRole('group', { name: `claim ${number}` }),
    );
  }
  await form.tryToSubmit();
  await expect(page.getByRole('group', { name: 'Please check your answers' })).toBeFocused();
  expect((await page.locator('.cf-error-list').boundingBox())!.y).toBeCloseTo(88, -1);
  await form.choose(`${claims}.ncdAffected`, 'No', page.getByRole('group', { name: 'claim 1' }));
  await expect(page.locator('.cf-error')).toHaveCount(3);
  await expect(
    page.getByText('Please review the 3 highlighted question(s) to continue'),
  ).toBeVisible();
  await expect(form.submit).toBeDisabled();
  await checkScreen(page, 'loop-errors');
});

test('0 and false are answers', async ({ page, server }) => {
  const form = await openSection(
    page,
    server.url,
    'your-cover',
    (answers) => (answers['your-car'].modifications = true),
  );
  await form.question('noClaimsDiscount').getByRole('radio').first().check();
  await form.choose('voluntaryExcess', '£0');
  expect(await form.save()).toMatchObject({ noClaimsDiscount: 0, voluntaryExcess: 0 });
  await form.open('your-cover');
  await expect(form.question('noClaimsDiscount').locator(':checked')).toHaveValue('0');
  await expect(form.question('voluntaryExcess').getByLabel('£0')).toBeChecked();
  await form.open('your-car');
  await form.choose('modifications', 'No');
  expect((await form.save()).modifications).toBe(false);
  await form.open('your-car');
  await expect(form.question('modifications').getByRole('radio', { name: 'No' })).toBeChecked();
});

test('marketing options that are unticked stay off', async ({ page, server }) => {
  const form = await openSection(
    page,
    server.url,
    'contact-details',
    (answers) => delete answers['contact-details'].marketingPreferences,
  );
  const ticked = form.question('marketingPreferences').locator(':checked');
  await expect(ticked).toHaveCount(3);
  for (const box of await form.box('marketingPreferences').all()) await box.uncheck();
  await form.save();
  await form.open('contact-details');
  await expect(ticked).toHaveCount(0);
});

test('an error that appears on leaving a box does not move the next click', async ({
  page,
  server,
}) => {
  const form = await openSection(page, server.url, 'your-car');
  const road = form.question('overnightLocation').getByRole('radio', { name: 'Public road' });
  await form.box('annualMileage').fill('12k');
  await road.click({ delay: 300 });
  await expect(road).toBeChecked();
  await expect(form.error('annualMileage')).toBeVisible();
});

test('the sticky bar never covers the focused control', async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const form = await openSection(page, server.url, 'about-you');
  await form.box('firstName').fill('');
  const overlap = () =>
    page.evaluate(
      () =>
        document.activeElement!.getBoundingClientRect().bottom -
        (document.querySelector('.cf-review-bar')?.getBoundingClientRect().top ?? 0),
    );
  for (let step = 0; step < 20; step += 1) {
    await page.keyboard.press('Tab');
    await expect.poll(overlap).toBeLessThanOrEqual(0);
  }
  await form.button('Show me').click();
  await expect(form.box('firstName')).toBeFocused();
});
