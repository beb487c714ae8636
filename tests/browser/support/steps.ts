// What a customer does, in the words that they see.
import { expect, type Locator, type Page } from '@playwright/test';
import { newVisitor, pricedProposal } from '../../support/api-client.ts';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string) =>
  scope.getByRole('button', { name, exact: true });

export const link = (scope: Scope, name: string) => scope.getByRole('link', { name, exact: true });

export const question = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('group', { name }).last();

export const priceOn = (page: Page) => page.locator('.price strong');

export async function expectHeading(page: Page, text: string | RegExp) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(text);
}

export async function choose(scope: Scope, name: string | RegExp, option: string) {
  await question(scope, name).getByRole('radio', { name: option, exact: true }).check();
}

export async function typeDate(scope: Scope, name: string, date: string) {
  const [year, month, day] = date.split('-');
  for (const [label, digits] of Object.entries({ Day: day, Month: month, Year: year })) {
    await question(scope, name).getByLabel(label, { exact: true }).fill(digits);
  }
}

export async function pickMatch(page: Page, name: string | RegExp, text: string) {
  await page.getByRole('combobox', { name }).fill(text);
  await page.getByRole('listbox').getByRole('option').first().click();
}

/** 1 March, that many years ago, so that the tests do not age. */
export const yearsAgo = (years: number) => `${new Date().getFullYear() - years}-03-01`;

export async function continueTo(page: Page, heading: string) {
  await button(page, 'Continue').click();
  await expectHeading(page, heading);
}

export async function startQuote(page: Page, origin = '') {
  await page.goto(`${origin}/`);
  await button(page, 'Get a quote').click();
  await expectHeading(page, 'Before we begin');
}

export async function confirmEligibility(page: Page) {
  await page.getByLabel('due for renewal').selectOption({ label: 'Not applicable' });
  await page.getByLabel('I confirm that my car').check();
  await button(page, 'Start my quote').click();
  await expectHeading(page, 'Tell us about your car');
}

export async function answerCar(
  page: Page,
  registration = 'AB12 CDE',
  mileage = 'How far is the car driven',
) {
  await page.getByRole('textbox', { name: "What's the registration?" }).fill(registration);
  await button(page, 'Find my car').click();
  await expect(page.getByText('We found your car')).toBeAttached();
  await choose(page, 'Has the car been modified?', 'No');
  await choose(page, 'new or used', 'Used');
  const since = question(page, 'When did you get the car?');
  await since.getByLabel('Month').selectOption({ label: 'March' });
  await since.getByLabel('Year').selectOption(yearsAgo(1).slice(0, 4));
  await page.getByLabel('registered keeper').selectOption({ label: 'Me' });
  await page.getByLabel('legal owner').selectOption({ label: 'Me' });
  await choose(page, 'What do you use the car for?', 'Social, domestic and pleasure');
  await page.getByLabel(mileage).fill('8,000');
  await choose(page, 'parked overnight', 'Driveway');
  await choose(page, 'at your home address', 'Yes');
}

interface Person {
  firstName: string;
  lastName: string;
  age: number;
}

/** What is asked of every driver, answered with a clean record. */
export async function answerDriver(page: Page, { firstName, lastName, age }: Person) {
  await page.getByLabel('First name').fill(firstName);
  await page.getByLabel('Last name').fill(lastName);
  await typeDate(page, 'Date of birth', yearsAgo(age));
  await choose(page, 'since birth', 'Yes');
  await page.getByLabel('marital status').selectOption({ label: 'Single' });
  await choose(page, 'employment status', 'Employed full time');
  await pickMatch(page, /job\?/, 'accountant');
  await pickMatch(page, 'Which industry', 'accountancy');
  await page.getByLabel('kind of driving licence').selectOption({ label: 'Full UK' });
  await typeDate(page, 'get that licence', yearsAgo(age - 18));
  const declarations = [
    'motoring convictions or fixed penalties',
    'accidents, claims or losses',
    'drive another car',
    'notifiable medical condition',
    'not to drive',
    'declared bankrupt',
    'county court judgments',
    'unspent criminal convictions',
    'insurance refused',
  ];
  for (const name of declarations) await choose(page, name, 'No');
}

export async function answerAboutYou(
  page: Page,
  person: Person = { firstName: 'Sam', lastName: 'Tarrow', age: 40 },
) {
  await answerDriver(page, person);
  await pickMatch(page, 'home address', 'M1 1AE');
  // The postcode's match opens into its houses.
  await page
    .getByRole('listbox')
    .getByRole('option', { name: /^\d+ \w/ })
    .first()
    .click();
  await expect(page.getByRole('combobox', { name: 'home address' })).toBeHidden();
  await choose(page, 'own or rent', 'Own');
}

export async function addConviction(page: Page) {
  await choose(page, 'motoring convictions or fixed penalties', 'Yes');
  await openEntry(page, 'conviction', 'When was the conviction?');
  await pickMatch(page, 'offence code', 'SP30');
  await typeDate(page, 'When was the conviction?', yearsAgo(2));
  await choose(page, 'penalty points given', 'Yes');
  await page.getByLabel('How many points?').fill('3');
  await choose(page, 'Was there a fine?', 'No');
  await choose(page, 'driving ban', 'No');
  await page.getByRole('button', { name: 'Confirm conviction' }).click();
}

export async function addClaim(page: Page) {
  await choose(page, 'accidents, claims or losses', 'Yes');
  await openEntry(page, 'claim', 'What happened?');
  await choose(page, 'What happened?', 'Accident');
  await choose(page, 'Who was at fault?', 'Not at fault');
  await typeDate(page, 'When did it happen?', yearsAgo(3));
  await choose(page, 'affect the no-claims discount', 'No');
  await page.getByRole('button', { name: 'Confirm claim' }).click();
}

async function openEntry(page: Page, entry: string, firstQuestion: string) {
  const add = page.getByRole('button', { name: new RegExp(`^Add (another )?${entry}`) });
  await expect(add.or(question(page, firstQuestion)).first()).toBeVisible();
  if (await add.isVisible()) await add.click();
}

export async function addDriver(page: Page, person: Person) {
  await link(page, 'Add a driver').click();
  await page.getByLabel('related to you').selectOption({ label: 'Son or daughter' });
  await answerDriver(page, person);
  await button(page, 'Save driver').click();
  await expectHeading(page, 'Will anyone else drive the car?');
}

export async function answerContactDetails(page: Page, email = 'sam.tarrow@example.com') {
  await page.getByLabel('Email address').fill(email);
  await page.getByLabel('Phone number').fill('07700 900123');
}

export async function answerCover(page: Page) {
  await choose(page, 'years of no-claims discount', '2');
  await choose(page, 'How did you earn it?', 'My own policy');
  await choose(page, 'voluntary excess', '£100');
}

export async function startTodayAndGetQuote(page: Page) {
  await question(page, 'When should your cover start?').getByRole('radio').first().check();
  await button(page, 'Get my quote').click();
}

/** Skips the questions: rates an example through the API, and opens it as its visitor. */
export async function openRatedProposal(
  page: Page,
  origin: string,
  alter?: (answers: any) => void,
  example?: string,
) {
  const visitor = await newVisitor(origin);
  const proposal = await pricedProposal(visitor, alter, example);
  await page.goto(`${origin}/healthz`);
  await page.evaluate(
    (token) => localStorage.setItem('coverform.anonymousToken', token!),
    visitor.token,
  );
  await page.goto(`${origin}/subscription/proposal/${proposal.code}`);
  return proposal;
}
