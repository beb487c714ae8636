import type { Page } from '@playwright/test';
import { newUser, priceOf, pricedProposal } from '../../support/api-client.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import * as buy from '../support/purchase-steps.ts';
import { signIn } from '../support/sign-in-steps.ts';
import * as steps from '../support/steps.ts';

const { button, continueTo, expectHeading } = steps;
const { headings, payButton } = buy;

/** Gives the price that the quote page showed, in pence. */
async function homeToCheckout(page: Page) {
  await page.goto('/');
  await button(page, 'Get a quote').click();
  await steps.confirmEligibility(page);
  await steps.answerCar(page);
  await continueTo(page, 'Tell us about yourself');
  await steps.answerAboutYou(page, { firstName: 'Siân', lastName: 'O’Brannock-Tarrow', age: 40 });
  await continueTo(page, 'Will anyone else drive the car?');
  await continueTo(page, 'How can we reach you?');
  await steps.answerContactDetails(page, buy.newEmail());
  await continueTo(page, 'Shape your cover');
  await steps.answerCover(page);
  await continueTo(page, 'Choose your start date');
  await steps.startTodayAndGetQuote(page);
  const price = Number((await steps.priceOn(page).textContent())!.replace(/\D/g, ''));
  await page.reload();
  await buy.quoteToSummary(page);
  await expect(page.getByText('O’Brannock-Tarrow', { exact: true })).toBeVisible();
  await buy.acceptTerms(page);
  await expectHeading(page, headings.payment);
  return price;
}

async function expectPolicy(page: Page) {
  await buy.expectBought(page, "You're covered, Siân");
  await expect(page.getByText(/^HAL\d{8}$/)).toBeVisible();
  await expect(page.getByText('Siân O’Brannock-Tarrow')).toBeVisible();
}

test('from the home page, a Direct Debit is set up, then a card pays', async ({ page, server }) => {
  test.slow();
  const payments = await buy.watchPayments(server.url);
  const price = await homeToCheckout(page);
  await checkScreen(page, 'checkout-dual');
  await buy.setUpDirectDebit(page);
  await checkScreen(page, 'checkout-dual-card');
  await payButton(page).click();
  await buy.giveCard(page);
  await expectPolicy(page);
  expect(await payments()).toMatchObject([{ provider: 'stripe', taken: price }]);
  await button(page, 'Not now').click();
  await checkScreen(page, 'purchased');
});

test('a link with context=DIRECT_DEBIT needs no card', async ({ page, server }) => {
  const payments = await buy.watchPayments(server.url);
  const { first } = await buy.openCheckout(page, server.url, 'DIRECT_DEBIT', (answers) =>
    Object.assign(answers['about-you'], { firstName: 'Siân', lastName: 'O’Brannock-Tarrow' }),
  );
  await buy.setUpDirectDebit(page);
  await checkScreen(page, 'checkout-direct-debit');
  await button(page, 'Confirm and buy').dblclick();
  await expectPolicy(page);
  await expect.poll(payments).toMatchObject([{ provider: 'goCardless', amount: priceOf(first) }]);
});

// keyboard.spec.ts goes the whole way from a link with context=CARD.
test('a double click on the card button pays once', async ({ page, server }) => {
  const payments = await buy.watchPayments(server.url);
  const price = priceOf((await buy.openCheckout(page, server.url, 'CARD')).first);
  await checkScreen(page, 'checkout-card');
  await button(page, `Pay ${buy.pounds(price)} by card`).dblclick();
  await buy.giveCard(page);
  await buy.expectBought(page);
  expect(await payments()).toMatchObject([{ provider: 'stripe', taken: price }]);
});

test('a name with markup stays text, and a later start is deferred', async ({ page, server }) => {
  const name = '<b>O’Brannock</b>';
  const quote = await buy.openQuote(page, server.url, (answers) => {
    const start = new Date(Date.parse(answers['start-date'].startDate) + 7 * 86_400_000);
    answers['start-date'].startDate = start.toISOString().slice(0, 10);
    answers['about-you'].firstName = name;
  });
  const expectText = async (scope = page.locator('main')) => {
    await expect(scope).toContainText(name);
    await expect(page.locator('b')).toHaveCount(0);
  };
  await expectText();
  await button(page, 'Continue').click();
  await expectText(page.getByRole('dialog'));
  await page.getByRole('dialog').press('Escape');
  await buy.quoteToSummary(page);
  await expectText();
  await buy.acceptTerms(page);
  await buy.setUpDirectDebit(page);
  await button(page, `Pay ${buy.pounds(priceOf(quote.first))} by card`).click();
  await buy.giveCard(page);
  await buy.expectBought(page, `You're all set, ${name}`);
  await button(page, 'Not now').click();
  await expectText();
  const start = new Date((await quote.read()).quote.startDate);
  const inFull = start.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  await expect(page.getByText(`Your cover starts on ${inFull}.`)).toBeVisible();
  await expect(page.getByText(quote.email)).toBeVisible();
  await checkScreen(page, 'purchased-deferred');
});

test('feedback is asked for once, and Enter does not send it', async ({ page, server }) => {
  const quote = await buy.openCheckout(page, server.url, 'CARD');
  await payButton(page).click();
  await buy.giveCard(page);
  await buy.expectBought(page);
  const feedback = page.getByRole('region', { name: 'How did we do?' });
  await expect(feedback).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Send feedback').click({ force: true });
  await expect(steps.question(feedback, 'How easy was it')).toContainText(
    'Please choose a number from 1 to 10',
  );
  await feedback.getByRole('radio', { name: '9' }).check();
  await page.keyboard.press('Enter');
  await page.getByLabel('Anything to add?').pressSequentially('Quick\nand clear');
  await checkScreen(page, 'feedback');
  const sent = page.waitForResponse('**/insights/feedback');
  await button(page, 'Send feedback').click();
  expect((await sent).status()).toBe(204);
  expect((await sent).request().postDataJSON()).toEqual({
    type: 'bind',
    rating: 9,
    comment: 'Quick\nand clear',
    tags: { proposalCode: quote.code },
  });
  await expect(buy.modal(page, 'Thank you')).toContainText('Your feedback helps');

  await page.reload();
  await buy.expectBought(page);
  await page.waitForTimeout(2500);
  await expect(feedback).toHaveCount(0);

  await page.goto(server.url);
  await steps.link(page, 'View confirmation').click();
  await buy.expectBought(page);
});

test('with nothing to pay a card is saved, or a mandate binds', async ({ page, ownServer }) => {
  test.slow();
  const { url } = await ownServer({
    'uk-motor/tariffs/standard.json': ({ lines }) =>
      Object.assign(lines[0], { base: 0, minimum: 0 }),
    'halden/brand.json': (brand) => {
      brand.feedback = { review: { ratings: [10], url: 'https://reviews.example/halden' } };
    },
  });
  const payments = await buy.watchPayments(url);
  const { email } = await buy.openCheckout(page, url, 'CARD');
  await expect(page.getByText('Nothing to pay today')).toBeVisible();
  await checkScreen(page, 'checkout-setup');
  await button(page, 'Save a card').click();
  await buy.giveCard(page);
  await buy.expectBought(page);
  await page.getByRole('radio', { name: '10' }).check();
  await button(page, 'Send feedback').click();
  await expect(steps.link(page, 'Write a review')).toHaveAttribute(
    'href',
    'https://reviews.example/halden',
  );
  await checkScreen(page, 'feedback-review');

  await buy.openCheckout(page, url, 'DUAL');
  await buy.setUpDirectDebit(page);
  await button(page, 'Confirm and buy').click();
  await buy.expectBought(page);

  // The first buyer's card was given signed out, so it is not the account's to use.
  await buy.openSummary(page, url, 'CARD', (answers) => (answers['contact-details'].email = email));
  await signIn(page, email);
  await buy.acceptTerms(page);
  await button(page, 'Save a card').click();
  await buy.giveCard(page);
  await buy.expectBought(page);

  const next = await pricedProposal(
    await newUser(url, email),
    (answers) => delete answers['contact-details'],
  );
  await page.goto(`${url}/subscription/proposal/${next.code}/summary?context=CARD`);
  await buy.acceptTerms(page);
  await button(page, 'Use this card').click();
  await expect(button(page, 'Use another card')).toBeVisible();
  await checkScreen(page, 'checkout-saved-card');
  await button(page, 'Confirm and buy').click();
  await buy.expectBought(page);
  expect(await payments()).toEqual([]);
});
