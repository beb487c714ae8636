import { car, pricedProposal, priceOf } from '../../support/api-client.ts';
import { policyholder } from '../../support/policy.ts';
import { actFor, becomeDemoAdmin } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import * as buy from '../support/purchase-steps.ts';
import {
  button,
  choose,
  continueTo,
  expectHeading,
  link,
  priceOn,
  question,
} from '../support/steps.ts';

const { headings, pounds } = buy;

test('each add-on must be decided, and a yes adds its price', async ({ page, server }) => {
  const quote = await buy.openQuote(page, server.url);
  await buy.confirmDetails(page);
  await expectHeading(page, headings.addOns);
  await expect(page.getByRole('radio')).toHaveCount(4);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  // £29.88 a year.
  await expect(page.getByRole('region', { name: 'Legal expenses' })).toContainText(
    '+£2.49 a month',
  );
  await choose(page, 'Legal expenses', 'Yes, add it');
  await expect(priceOn(page)).toHaveText(pounds(priceOf(quote.first)! + 249));
  await expect(button(page, 'Continue')).toBeDisabled();
  await button(page, 'Continue').click({ force: true });
  await expect(question(page, 'Excess assist').getByRole('radio').first()).toBeFocused();
  await checkScreen(page, 'add-ons-undecided');
  await choose(page, 'Excess assist', 'No, thanks');
  await continueTo(page, headings.account);
  const { coverOptions } = (await quote.read()).quote;
  expect(coverOptions.map(({ selected }: any) => selected)).toEqual([true, undefined, false]);
});

test('a choice that could not be saved is taken back', async ({ page, server }) => {
  const quote = await buy.openQuote(page, server.url);
  await page.goto(`${quote.url}/add-ons`);
  await expectHeading(page, headings.addOns);
  await page.route(`**${quote.path}`, (route) => route.abort(), { times: 1 });
  await question(page, 'Legal expenses').getByLabel('Yes, add it').click();
  await button(page, 'OK').click();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
});

test('no-claims protection shows the price with and without it', async ({ page, server }) => {
  const quote = await buy.openQuote(page, server.url, undefined, 'young-driver');
  await page.goto(`${quote.url}/add-ons`);
  const offer = page.getByRole('region', { name: 'No-claims discount protection' });
  await expect(offer.getByLabel('Yes, add it')).toBeChecked();
  await expect(offer).toContainText('does not protect the overall price');
  await expect(offer).toContainText('one claim in 12 months before');
  await checkScreen(page, 'add-ons');
  const figures = await offer.getByRole('definition').allTextContents();

  await offer.getByRole('button', { name: 'with and without protection' }).click();
  const lastRowOf = (name: string) =>
    page.getByRole('table', { name, exact: true }).getByRole('row').last().getByRole('cell');
  await expect(lastRowOf('Without protection')).toHaveText(['9+', '3', '1', '0']);
  await expect(lastRowOf('With protection')).toHaveText(['9+', '9+', '3', '1']);
  await checkScreen(page, 'protection-tables');
  await page.keyboard.press('Escape');

  await offer.getByLabel('No, thanks').check();
  await expect(priceOn(page)).not.toHaveText(pounds(priceOf(quote.first)));
  const prices = [await quote.read(), quote.first].map((one) => `${pounds(priceOf(one))} a month`);
  expect(figures).toEqual(['9+', ...prices]);
  await expect(offer.getByRole('definition')).toHaveText(figures);
});

test("an admin edits an optional cover's inputs, on a quote and on a policy", async ({
  page,
  server,
}) => {
  const earned = (ncdProtection: boolean) => (answers: any) => {
    delete answers['contact-details'];
    Object.assign(answers['your-cover'], { noClaimsDiscount: 5, ncdProtection });
  };
  const sam = await policyholder(server.url, earned(true), { email: buy.newEmail() });
  const quote = await pricedProposal(sam.client, earned(false));
  await becomeDemoAdmin(page);
  await actFor(page, sam.policyNumber);
  const edit = page.getByRole('button', { name: /^Edit / });
  const dialog = page.getByRole('dialog', { name: /^Edit / });
  const note = dialog.getByLabel('Note on the protection');

  await page.goto(`/subscription/proposal/${quote.code}/add-ons`);
  await edit.click();
  await expect(dialog.locator('.cf-question')).toHaveCount(1);
  await choose(dialog, 'protect your no-claims discount', 'Yes');
  await note.fill('Protected before');
  await checkScreen(page, 'edit-cover');
  await button(dialog, 'Save').click();
  await expect(page.getByRole('radio', { name: 'Yes, add it', checked: true })).toHaveCount(1);
  await page.reload();
  await edit.click();
  await expect(note).toHaveValue('Protected before');

  await page.goto(`/subscription/policy/${sam.policyId}/add-ons`);
  await choose(page, 'Legal expenses', 'Add it');
  await edit.click();
  await note.fill('Proof seen');
  await button(dialog, 'Review changes').click();
  await expect(page.locator('.difference')).toHaveCount(2);
  await expect(page.locator('.difference', { hasText: 'Proof seen' })).toBeVisible();
  await link(page, 'Edit changes').click();
  await edit.click();
  await note.fill('Proof seen twice');
  await button(dialog, 'Review changes').click();
  await button(page, 'Confirm changes').click();
  await expectHeading(page, 'Your changes are confirmed');
});

test('a Change link opens its question and comes back', async ({ page, server }) => {
  test.slow();
  const quote = await buy.openSummary(page, server.url, 'CARD', undefined, 'young-driver');
  const change = (what: string) => link(page, `Change: ${what}`);
  const expectRow = (what: string, text: string) =>
    expect(page.locator('.detail', { has: change(what) })).toContainText(text);
  await checkScreen(page, 'summary');

  await change('Yearly mileage').click();
  await expect(page.getByLabel('How far is the car driven')).toBeFocused();
  await page.getByLabel('How far is the car driven').fill('25000');
  await button(page, 'Update my quote').click();
  await expectRow('Yearly mileage', '25,000');
  await expect(change('Yearly mileage')).toBeFocused();
  await expect(change('Yearly mileage')).toBeInViewport();
  const price = priceOf(await quote.read())!;
  expect(price).toBeGreaterThan(priceOf(quote.first)!);
  await expect(priceOn(page)).toHaveText(pounds(price));

  await change('Points, conviction 1').click();
  await expect(page.getByLabel('How many points?')).toBeFocused();
  await page.getByLabel('How many points?').fill('4');
  await button(page, 'Confirm conviction').click();
  await button(page, 'Update my quote').click();
  await expectRow('Points, conviction 1', '4');

  await change('First name, Robin Tarrow').click();
  await expect(page.getByRole('textbox', { name: 'First name' })).toBeFocused();
  await page.getByRole('textbox', { name: 'First name' }).fill('Robyn');
  await button(page, 'Save driver').click();
  await expectRow('First name, Robyn Tarrow', 'Robyn');

  await change('Current renewal month').click();
  await page.getByLabel('due for renewal').selectOption({ label: 'May' });
  await button(page, 'Update my quote').click();
  await expectRow('Current renewal month', 'May');

  await change('Legal expenses').click();
  await choose(page, 'Legal expenses', 'Yes, add it');
  await choose(page, 'Excess assist', 'No, thanks');
  await button(page, 'Continue').click();
  await expectRow('Legal expenses', 'Added');
  await expectRow('Excess assist', 'Not added');
});

test('auto-renewal can be turned off without losing a tick', async ({ page, server }) => {
  const quote = await buy.openSummary(page, server.url, 'CARD');
  await page.getByLabel('My answers are true').check();
  await page.getByRole('switch').uncheck();
  await expect.poll(async () => (await quote.read()).autoRenewalEnabled).toBe(false);
  await expect(page.getByText('Your cover will stop')).toBeVisible();
  await expect(page.getByLabel('My answers are true')).toBeChecked();
  await expect(button(page, 'Continue to payment')).toBeDisabled();
});

test('terms for a quote that has since changed must be ticked again', async ({ page, server }) => {
  const quote = await buy.openSummary(page, server.url, 'CARD');
  const changed = await quote.change(car('annualMileage', 25_000));
  await buy.acceptTerms(page);
  await expect(page.getByText('Your quote has changed')).toBeInViewport();
  await expect(priceOn(page)).toHaveText(pounds(priceOf(changed.body)));
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
  await buy.acceptTerms(page);
  await expectHeading(page, headings.payment);
});
