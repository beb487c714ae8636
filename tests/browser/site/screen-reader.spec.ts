// The main journeys by ear. Each control is found by reading on to it, as a screen reader's user would.
import { car } from '../../support/api-client.ts';
import { policyholder } from '../../support/policy.ts';
import { becomeDemoAdmin } from '../support/admin-steps.ts';
import { expect, test } from '../support/fixtures.ts';
import { giveCard, newEmail, openQuote } from '../support/purchase-steps.ts';
import { startScreenReader } from '../support/screen-reader.ts';
import { priceOn } from '../support/steps.ts';

const heading = (text: string) => new RegExp(`^heading, ${text}.*, level 1`);
const penceIn = (pounds: string) => Number(pounds.replaceAll(/\D/g, ''));

test.beforeEach(({ context, server }) =>
  context.addCookies([{ name: 'cookieConsent', value: 'false', url: server.url }]),
);

test('a visitor hears a mistake, mends it, hears the price and buys', async ({ page, server }) => {
  const { hears, press, readTo, type } = await startScreenReader(page);
  await page.goto('/?context=CARD');
  await press(/^button, Get a quote$/);
  await hears(heading('Before we begin'));
  await page.getByLabel('due for renewal').selectOption({ label: 'Not applicable' });
  await press(/^button, Start my quote, disabled/);
  await hears(/^group, Please check your answers/);
  await press(/^link, Eligibility confirmed/);
  await hears(/^checkbox, I confirm that my car.*Error: Please confirm.*invalid, required/);
  await page.keyboard.press('Space');
  await press(/^button, Start my quote$/);
  await hears(heading('Tell us about your car'));
  await type(/^textbox, What's the registration\?/, 'AB12 CDE');
  await press(/^button, Find my car$/);
  await hears(/^polite: We found your car.*Volvo/);

  await openQuote(page, server.url);
  const price = await priceOn(page).innerText();
  await readTo(/^heading, Your price/);
  await readTo(new RegExp(`^${price}$`));
  await press(/^button, Continue$/);
  await hears(/^dialog, Are these details right/);
  await press(/^checkbox, These details match/);
  await press(/^button, Confirm and continue$/);
  await hears(heading('Would you like any extras'));
  await press(/^radio, Yes, add it/);
  await hears(new RegExp(`^polite: (?!${price})£\\d+\\.\\d\\d a month`));
  await readTo(/Excess assist/);
  await press(/^radio, No, thanks/);
  await press(/^button, Continue$/);
  await hears(heading('Set up your account'));
  await press(/^button, Continue$/);
  await hears(heading('Check everything before you buy'));
  await press(/^checkbox, My answers are true/);
  await press(/^checkbox, I have read the documents/);
  await press(/^button, Continue to payment$/);
  await hears(heading('Set up your payment'));
  await press(/^button, Pay £.* by card$/);
  await giveCard(page);
  await hears(heading("You're covered"));
});

test('a policyholder hears what a change does and costs', async ({ page, server }) => {
  const sam = await policyholder(server.url, undefined, { email: newEmail() });
  await page.addInitScript((user) => localStorage.setItem('coverform.user', JSON.stringify(user)), {
    access_token: sam.client.token,
    profile: { email: sam.email },
  });
  const { hears, press, readTo, type } = await startScreenReader(page);
  await page.goto(`/subscription/policy/${sam.policyId}/management`);
  await press(/^link, Your car/);
  await hears(heading('Your car'));
  await type(/^textbox, How far is the car driven/, '20k');
  await press(/^button, Review changes, disabled/);
  await hears(/^group, Please check your answers/);
  await type(/^textbox, How far is the car driven.*Error: .*invalid/, '20000');
  await press(/^button, Review changes$/);
  await hears(heading('Review your changes'));
  for (const phrase of [/^Before$/, /^8,000 miles$/, /^After$/, /^20,000 miles$/, /^New price$/])
    await readTo(phrase);
  await press(/^button, Confirm changes$/);
  await hears(heading('Your changes are confirmed'));
  await hears(/^dialog, How did we do/);
  await press(/^button, Not now/);
  await readTo(/^We'll add £[\d.]+ to your next bill/);
});

test('an underwriter hears the case, the loaded price and the outcome', async ({
  page,
  server,
}) => {
  const sam = await policyholder(server.url, undefined, { email: newEmail() });
  await sam.adjust(car('annualMileage', 60_000));
  await becomeDemoAdmin(page);
  const { hears, press, readTo, type } = await startScreenReader(page);
  // Taking up a customer's case loads a fresh page, which has the reader.
  await page.getByRole('link', { name: sam.policyNumber }).click();
  await readTo(/^We can't cover this yearly mileage online/);
  await press(/^radio, Accept/);
  const price = page.locator('output');
  const unloaded = penceIn(await price.innerText());
  await type(/^textbox, Loading, in percent, Up to/, '100');
  await hears(/^polite: The main cover for a whole term then costs/);
  expect(penceIn(await price.innerText())).toBe(2 * unloaded);
  await type(/^textbox, Your reasons, For staff only/, 'A sales rep');
  await press(/^button, Record the decision$/);
  await hears(/^polite: Accepted.*Decided by demo\.admin/);
  await press(/^link, Back to the queue/);
  await hears(heading('Work queue'));
});
