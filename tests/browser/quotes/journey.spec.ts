import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import * as steps from '../support/steps.ts';

const { button, continueTo, expectHeading, link } = steps;

test('a visitor with a claim, a conviction and a young driver gets a price', async ({ page }) => {
  test.slow();
  await steps.startQuote(page);
  await checkScreen(page, 'before-we-begin');
  await steps.confirmEligibility(page);
  await expect(page).toHaveTitle('Your car | Halden');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await steps.answerCar(page);
  await checkScreen(page, 'your-car');
  await button(page, 'What counts as a modification?').click();
  await checkScreen(page, 'help');
  await page.keyboard.press('Escape');
  await continueTo(page, 'Tell us about yourself');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await steps.answerAboutYou(page);
  await steps.addConviction(page);
  await steps.addClaim(page);
  await checkScreen(page, 'about-you');
  await continueTo(page, 'Will anyone else drive the car?');
  await steps.addDriver(page, { firstName: 'Alex', lastName: 'Tarrow', age: 23 });
  await checkScreen(page, 'drivers');
  await continueTo(page, 'How can we reach you?');
  await steps.answerContactDetails(page);
  await checkScreen(page, 'contact-details');
  await continueTo(page, 'Shape your cover');
  await steps.answerCover(page);
  await checkScreen(page, 'your-cover');
  await continueTo(page, 'Choose your start date');
  await checkScreen(page, 'start-date');
  await steps.startTodayAndGetQuote(page);

  await expectHeading(page, "Sam, here's your quote");
  await expect(steps.priceOn(page)).toHaveText(/^£\d+\.\d\d$/);
  await expect(page.getByText('Sam Tarrow and Alex Tarrow')).toBeVisible();
  await expect(page.getByText('Plus £150 while Alex Tarrow is driving')).toBeVisible();
  await checkScreen(page, 'quote');

  await link(page, 'About you').click();
  await page.reload();
  await expect(page.getByText('SP30').first()).toBeVisible();
  await expect(page.getByText('Not at fault').first()).toBeVisible();
});

test('back, forward and reload lose no saved answer, and home resumes', async ({ page }) => {
  await steps.startQuote(page);
  await steps.confirmEligibility(page);
  await steps.answerCar(page);
  await continueTo(page, 'Tell us about yourself');
  const mileage = page.getByLabel('How far is the car driven');

  await page.goBack();
  await expect(mileage).toHaveValue(/^8,?000$/);
  await page.reload();
  await expect(mileage).toHaveValue(/^8,?000$/);
  await page.goBack();
  await expect(page.getByLabel('I confirm that my car')).toBeChecked();
  await page.goForward();
  await page.goForward();
  await expectHeading(page, 'Tell us about yourself');
  const progress = page.getByRole('navigation', { name: 'Your progress' });
  await expect(progress.getByRole('link')).toHaveText([/Your car/]);

  await link(page, 'Halden home').click();
  await link(page, 'Resume quote').click();
  await expectHeading(page, 'Tell us about yourself');
});

test('drivers are removed after confirming, and four is the most', async ({ page, server }) => {
  const proposal = await steps.openRatedProposal(page, server.url);
  await link(page, 'Additional drivers').click();
  await link(page, 'Add a driver').click();
  await page.getByLabel('First name').fill('Never');
  await checkScreen(page, 'driver');
  await button(page, 'Save driver').press('Enter');
  await checkScreen(page, 'driver-errors');
  await link(page, 'Cancel').click();
  expect((await proposal.read()).quote.insuredProfiles).toHaveLength(1);

  const codes = ['p1', 'p2', 'p3', 'p4'];
  await proposal.change(
    ...codes.map((profileCode) => ({ changeType: 'ADD_PROFILE', profileCode })),
  );
  await page.reload();
  await expect(page.getByText('No name')).toHaveCount(4);
  await expect(link(page, 'Add a driver')).toBeHidden();
  await button(page, 'Update my quote').click({ force: true });
  await expect(page.getByRole('alert')).toContainText('edit or remove each driver');
  await checkScreen(page, 'drivers-incomplete');

  await button(page, 'Remove No name').first().click();
  await checkScreen(page, 'remove-driver');
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(link(page, 'Add a driver')).toBeVisible();
  await expect(page.locator('main :focus')).toHaveCount(1);
  expect((await proposal.read()).quote.insuredProfiles).toHaveLength(4);
});

test('a change that spoils another answer leads there and says why', async ({ page, server }) => {
  await steps.openRatedProposal(page, server.url, (answers) => {
    Object.assign(answers['your-cover'], { noClaimsDiscount: 9, ncdProtection: false });
  });
  await link(page, 'About you').click();
  await steps.typeDate(page, 'Date of birth', steps.yearsAgo(22));
  await steps.typeDate(page, 'get that licence', steps.yearsAgo(3));
  await button(page, 'Update my quote').click();

  await expectHeading(page, 'Shape your cover');
  await expect(page.getByText('Please check this section')).toBeVisible();
  await steps.answerCover(page);
  await button(page, 'Update my quote').click();
  await expect(page.getByText('Young driver excess')).toBeVisible();
});
