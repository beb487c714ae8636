// The second brand, which is configuration alone: both of its products from quote to cancellation.
import type { Page } from '@playwright/test';
import { apiClient } from '../../support/api-client.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  acceptTerms,
  confirmDetails,
  expectBought,
  headings,
  modal,
} from '../support/purchase-steps.ts';
import { newEmail, setUpDirectDebit } from '../support/purchase-steps.ts';
import { button, expectHeading, link, priceOn, yearsAgo } from '../support/steps.ts';

const tarnAt = (url: string) => `http://tarn.localhost:${new URL(url).port}`;

async function mailTo(url: string, email: string): Promise<{ subject: string; text: string }[]> {
  const { body } = await apiClient(url).get('/sandbox/inbox');
  return body.filter(({ to }: any) => to === email);
}

/** Questions by name, so that one set of steps serves both languages. */
function form(page: Page, no: RegExp) {
  const question = (name: string) => page.locator(`[data-question="${name}"]`);
  const choose = (name: string, option: string | RegExp) =>
    question(name).getByRole('radio', { name: option, exact: true }).check();
  const type = async (name: string, ...texts: string[]) => {
    for (const [at, text] of texts.entries())
      await question(name).locator('input').nth(at).fill(text);
  };
  const first = (name: string) => question(name).getByRole('radio').first().check();
  const pick = async (name: string | RegExp) =>
    page.getByRole('listbox').getByRole('option', { name }).first().click();
  const select = (name: string) => question(name).locator('select').selectOption({ index: 1 });
  const submit = () => page.locator('main .cf-form button[type="submit"]').click();
  const deny = async (...names: string[]) => {
    for (const name of names) await choose(name, no);
  };
  return {
    question,
    choose,
    type,
    first,
    submit,
    deny,
    async car(find: string) {
      await type('vrn', 'FD68 FST');
      await button(page, find).click();
      await expect(question('vehicle')).toContainText('Ford Fiesta');
      await first('usage');
      await deny('modifications');
      await select('registeredKeeper');
      await select('legalOwner');
    },
    async driver(job: string) {
      await type('firstName', 'Carys');
      await type('lastName', 'Penhale');
      await type('dateOfBirth', ...yearsAgo(40).split('-').toReversed());
      await type('address', 'CF10 1EP');
      await pick(/./);
      await pick(/^11 Heol/);
      await first('ukResidentSinceBirth');
      await first('employmentStatus');
      await type('occupation', job);
      await pick(job);
      await select('drivingLicence.licenceType');
      await type('drivingLicence.validFrom', ...yearsAgo(20).split('-').toReversed());
      await deny('drivingLicence.hasConvictions', 'hasClaims');
      await deny('dvlaUnawareOfMedicalCondition', 'advisedByDoctorNotToDrive');
      const declarations = await question('declarations').getByRole('radio', { name: no }).all();
      for (const answer of declarations) await answer.check();
    },
    async contact(email: string) {
      await type('email', email);
      await type('phone', '07700 900456');
      await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
    },
  };
}

/** From the provider's first page, which already has the buyer's address. */
async function enterCode(page: Page, url: string, email: string, send: string, signIn: string) {
  await button(page, send).click();
  await page.locator('#code').waitFor();
  const code = (await mailTo(url, email)).findLast(({ subject }) => /\b\d{6}\b/.test(subject));
  await page.locator('#code').fill(/\b\d{6}\b/.exec(code!.text)![0]);
  await button(page, signIn).click();
}

test('an annual policy is bought monthly by Direct Debit, given a higher excess and cancelled', async ({
  page,
  server,
}) => {
  const [ask, email] = [form(page, /^No$/), newEmail()];
  await page.goto(`${tarnAt(server.url)}/?context=DIRECT_DEBIT`);
  await button(page, 'Reject').click();
  await checkScreen(page, 'tarn-home');
  await button(page, 'Get a quote').first().click();
  await page.getByLabel('I confirm that my car').check();
  await ask.submit();

  await expectHeading(page, 'What do you drive?');
  await ask.car('Find my car');
  await ask.type('annualMileage', '9,000');
  await ask.choose('dashcam', 'Yes');
  await ask.choose('towing', 'Yes');
  await ask.choose('trailer', 'A caravan or boat');
  const since = ask.question('usageStartYearMonth');
  await since.getByLabel('Month').selectOption({ label: 'March' });
  await since.getByLabel('Year').selectOption(yearsAgo(1).slice(0, 4));
  await ask.choose('overnightLocation', 'Driveway');
  await ask.choose('keptAtHomeOvernight', 'Yes');
  await checkScreen(page, 'tarn-car');
  await ask.submit();
  await ask.driver('Accountant');
  await ask.submit();
  await ask.contact(email);
  await ask.submit();
  await expectHeading(page, 'Will anyone else drive the car?');
  await button(page, 'Continue').click();
  await ask.choose('voluntaryExcess', '£0');
  await ask.choose('noClaimsDiscount', '0');
  await ask.submit();
  await ask.first('startDate');
  await ask.submit();

  // £640 × 0.9 age × 0.95 job × 0.85 group × 0.95 dashcam × 1.06 caravan
  await expect(priceOn(page).first()).toHaveText('£468.38');
  await page.getByRole('radio', { name: '£39.03 a month' }).check();
  await checkScreen(page, 'tarn-quote');
  await confirmDetails(page);
  await expectHeading(page, headings.addOns);
  for (const no of await page.getByRole('radio', { name: 'No, thanks' }).all()) await no.check();
  await button(page, 'Continue').click();
  await expectHeading(page, headings.account);
  await ask.submit();
  await acceptTerms(page);
  await setUpDirectDebit(page);
  await button(page, 'Confirm and buy').click();
  await expectBought(page);
  await button(page, 'Not now').click();
  await button(page, 'Sign in to my account').click();
  await enterCode(page, server.url, email, 'Send my code', 'Sign in');

  await link(page, 'Claims').click();
  await expect(button(page, 'Start a claim online')).toBeEnabled();
  await link(page, 'Policy details').click();
  await checkScreen(page, 'tarn-policy');
  await link(page, 'Change your excess').click();
  await page.getByRole('radio', { name: '£500' }).check();
  await button(page, 'Review changes').click();
  // The same, × 0.88 ÷ 12
  await expect(page.getByRole('main')).toContainText(/New price\s*£34.35/);
  await button(page, 'Confirm changes').click();
  await expectHeading(page, 'Your changes are confirmed');
  await link(page, 'Back to your policy').press('Enter');

  await link(page, 'Cancel your policy').click();
  await page.getByRole('radio', { name: "I've found a better price" }).check();
  await page.getByRole('radio', { name: 'Immediately' }).check();
  await button(page, 'Continue').click();
  await button(page, 'Cancel my policy').click();
  await expect(page.locator('h1')).toHaveText('Your policy is cancelled');
});

test('driveaway cover is bought by card, changed and cancelled, all in Welsh', async ({
  page,
  server,
}) => {
  // Welsh says no by echoing the question's verb.
  const [ask, email, main] = [form(page, /^N[ao]/), newEmail(), page.getByRole('main')];
  const welshDate = /\d+ (Ion|Chw|Maw|Ebr|Mai|Meh|Gor|Awst|Medi|Hyd|Tach|Rhag)\w* \d{4}/;
  await page.goto(tarnAt(server.url));
  await button(page, 'Reject').click();
  await button(page, 'Get a quote').last().click();
  await page.getByLabel('I confirm that my car').check();
  await button(page, 'Cymraeg').click();
  await checkScreen(page, 'tarn-language');
  await button(modal(page, 'Change language now?'), 'Change language').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'cy');
  await expect(page.getByRole('banner')).toContainText('Cyfieithwyd y dudalen hon gan beiriant');
  await page.getByRole('checkbox').check();
  await ask.submit();

  await ask.car('Dod o hyd i fy nghar');
  await expect(ask.question('vehicle')).toContainText('Gêr llaw');
  await ask.choose('seller', 'Gwerthwr preifat');
  await expect(ask.question('annualMileage')).toHaveCount(0);
  await ask.submit();
  await ask.driver('Ffermwr');
  await checkScreen(page, 'tarn-cy-about-you');
  await ask.submit();
  await ask.contact(email);
  await ask.submit();
  await ask.first('startDate');
  await expect(ask.question('startDate')).toContainText(/Dydd \w+/);
  await checkScreen(page, 'tarn-cy-start');
  await ask.submit();

  // £36 × 0.9 group × 1.1 private seller
  await expect(priceOn(page).first()).toHaveText('£35.64');
  await expect(page.getByRole('region', { name: 'Yswiriant car blynyddol' })).toBeVisible();
  await expect(main).toContainText('Daw i ben am 00:00');
  await checkScreen(page, 'tarn-cy-quote');
  await button(page, 'Parhau').click();
  await page.getByRole('dialog').getByRole('checkbox').check();
  await page.getByRole('dialog').locator('[type="submit"]').click();
  await page.getByRole('radio', { name: 'Dim diolch' }).check();
  await checkScreen(page, 'tarn-cy-add-ons');
  await button(page, 'Parhau').click();
  await ask.question('email').waitFor();
  await ask.submit();
  await expectHeading(page, 'Gwiriwch bopeth cyn prynu');
  await expect(main).toContainText('Ffermwr');
  await expect(main).not.toContainText('Adnewyddu');
  await checkScreen(page, 'tarn-cy-summary');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await ask.submit();
  await button(page, 'Talu £35.64 â cherdyn').waitFor();
  await checkScreen(page, 'tarn-cy-checkout');
  await button(page, 'Talu £35.64 â cherdyn').click();
  await button(page, 'Talu £35.64').click();
  await expectBought(page, "Rydych chi wedi'ch yswirio, Carys");
  await button(page, 'Dim nawr').click();
  await expect(main).toContainText("Dydy'r yswiriant hwn ddim yn adnewyddu");
  await checkScreen(page, 'tarn-cy-purchased');
  await button(page, 'Mewngofnodi i fy nghyfrif').click();
  await enterCode(page, server.url, email, 'Anfon fy nghod', 'Mewngofnodi');

  const opening = page.waitForEvent('popup');
  await main.getByText('Tystysgrif').first().click();
  const certificate = await opening;
  await expect(certificate.locator('html[lang="cy"]')).toContainText(welshDate);
  await certificate.close();
  await expect(link(page, 'Bilio')).toHaveCount(0);
  await link(page, 'Manylion y polisi').click();
  await checkScreen(page, 'tarn-cy-policy');
  await button(page, "Golygu'r rhif cofrestru").click();
  await page.getByRole('dialog').getByRole('textbox').fill('CAR 115');
  await button(page, "Adolygu'r newidiadau").click();
  await expect(page.locator('.difference')).toHaveText([/FD68 FST.*CAR 115/]);
  await checkScreen(page, 'tarn-cy-review');
  await button(page, "Cadarnhau'r newidiadau").click();
  await link(page, "Yn ôl i'ch polisi").press('Enter');

  await link(page, 'Canslo eich polisi').click();
  await page.getByRole('radio', { name: "Wnes i ddim prynu'r car" }).check();
  await button(page, 'Parhau').click();
  await expect(main).toContainText(/Cyfanswm yr ad-daliad\s*£35.64/);
  await checkScreen(page, 'tarn-cy-cancel');
  await button(page, 'Canslo fy mholisi').click();
  await expect(page.locator('h1')).toHaveText("Mae eich polisi wedi'i ganslo");
  await page.goto(page.url().replace('/cancellation-confirmation', ''));
  await expect(main).toContainText(/Ford Fiesta.*Mae'r polisi hwn wedi'i ganslo/);
  await expect
    .poll(async () => (await mailTo(server.url, email)).map(({ subject }) => subject).join())
    .toMatch(/gadarnhau.*ganslo/);
  const letters = (await mailTo(server.url, email)).map(({ text }) => text).join();
  expect(letters).toContain("Gallwch ganslo o fewn 2 ddiwrnod i ddechrau'r yswiriant, a");
  expect(letters).not.toContain('14 diwrnod');
});
