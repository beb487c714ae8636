import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { openSection } from '../support/section-page.ts';
import { button, continueTo, expectHeading, link } from '../support/steps.ts';

test('a split section is asked page by page, and its answers are checked at the end', async ({
  page,
  ownServer,
}) => {
  const split = (section) => void (section.onePerPage = true);
  const { url } = await ownServer({
    'uk-motor/sections/your-car.json': split,
    'uk-motor/sections/additional-drivers.json': split,
  });
  const section = await openSection(page, url, 'about-you');
  const base = page.url().replace('/about-you', '');
  const home = 'Is that at your home address?';

  await test.step('each page has an address, and Back keeps to the pages that apply', async () => {
    await page.goto(`${base}/your-car/annual-mileage`);
    await expectHeading(page, 'How far is the car driven in a year?');
    await section.box('annualMileage').fill('12k');
    await section.tryToSubmit();
    await checkScreen(page, 'one-question');
    await section.box('annualMileage').fill('9,000');
    await page.reload();
    await expect(section.box('annualMileage')).toHaveValue('9,000');
    expect(await section.save()).toEqual({ annualMileage: 9000 });
    await expect(page).toHaveURL(/your-car\/overnight-location$/);
    await page.goto(`${base}/your-car/modifications`);
    await link(page, 'Back').click();
    await expect(page).toHaveURL(/your-car\/vrn$/);
    await expect(section.question('vehicle')).toBeVisible();
  });

  await test.step('a page that does not apply leads to the answers', async () => {
    await page.goto(`${base}/your-car/overnight-address`);
    await expectHeading(page, 'Check your answers');
    await expect(page.getByText('9,000')).toBeVisible();
    await checkScreen(page, 'check-your-answers');
  });

  await test.step('Change asks only what the change brings up, and comes back', async () => {
    const change = page.locator('a[href$="keptAtHomeOvernight"]');
    await change.click();
    await expectHeading(page, home);
    await section.choose('keptAtHomeOvernight', 'No');
    await section.save();
    await expect(page).toHaveURL(/overnight-address/);
    await page.goBack();
    await section.choose('keptAtHomeOvernight', 'Yes');
    await continueTo(page, 'Check your answers');
    await expect(change).toBeFocused();
  });

  await test.step('Change on the summary comes back there with a price', async () => {
    await page.goto(`${base}/your-car?return=quote#your-car.annualMileage`);
    await section.box('annualMileage').fill('7000');
    await section.save();
    await expect(page).toHaveURL(/proposal\/[^/]+#your-car.annualMileage$/);
    expect((await section.read()).status).toBe('QUOTE');
  });

  await test.step('a driver is added once, however their first page is come back to', async () => {
    await page.goto(`${base}/additional-drivers`);
    await page.getByRole('link', { name: /^Add a/ }).click();
    await section.question('relationshipToInsured').locator('select').selectOption({ index: 1 });
    await button(page, 'Continue').click();
    await section.box('firstName').fill('Sam');
    await section.save();
    await page.goBack();
    await expect(section.box('firstName')).toHaveValue('Sam');
    await link(page, 'Back').click();
    await section.save();
    expect((await section.read()).quote.insuredProfiles).toHaveLength(2);
  });
});
