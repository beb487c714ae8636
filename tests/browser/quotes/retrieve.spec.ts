import type { Page } from '@playwright/test';
import { packagePath } from '#config/package-root.ts';
import { apiClient, newVisitor, pricedProposal } from '../../support/api-client.ts';
import { dataFolder } from '../../support/running/data-folder.ts';
import { buy } from '../../support/purchase.ts';
import { runCommand } from '../../support/running/run-command.ts';
import { spawnServer } from '../../support/running/server-process.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { newEmail } from '../support/purchase-steps.ts';
import { signIn } from '../support/sign-in-steps.ts';
import {
  answerCar,
  button,
  confirmEligibility,
  continueTo,
  expectHeading,
  link,
} from '../support/steps.ts';
import { openRatedProposal, priceOn, question, startQuote, typeDate } from '../support/steps.ts';

const bornOn = (dateOfBirth: string) => (answers) =>
  Object.assign(answers['about-you'], {
    dateOfBirth,
    address: { line1: '1 Fennel Row', postalCode: 'M1 1AE' },
  });

async function giveDetails(page: Page, dateOfBirth: string, submit = 'Retrieve my quote') {
  await typeDate(page, 'Date of birth', dateOfBirth);
  await page.getByLabel('Postcode').fill('m1 1 ae');
  await button(page, submit).click();
}

// The UK was an hour ahead of UTC on both days.
for (const dateOfBirth of ['1990-07-01', '1970-01-15']) {
  test(`someone born on ${dateOfBirth} saves a quote and opens it in another browser`, async ({
    page,
    browser,
    server,
  }) => {
    const { first } = await openRatedProposal(page, server.url, bornOn(dateOfBirth));
    const price = await priceOn(page).innerText();
    await checkScreen(page, 'quote-to-save');
    await button(page, 'Save this quote').click();
    await expect(page.getByLabel('Email address')).toHaveValue(
      first.quote.insuredProfiles[0].data.email,
    );
    const email = `${dateOfBirth}@example.com`;
    await page.getByLabel('Email address').fill(email);
    await checkScreen(page, 'save-quote');
    await button(page, 'Email my quote').click();
    await expect(page.getByText(`We've emailed your quote to ${email}`)).toBeVisible();

    const mail = async () =>
      (await apiClient(server.url).get('/sandbox/inbox')).body.find(({ to }) => to === email);
    await expect.poll(mail).toBeDefined();
    const elsewhere = await (await browser.newContext()).newPage();
    await elsewhere.goto(/http\S+\/retrieve\/\S+/.exec((await mail()).text)![0]);
    await expectHeading(elsewhere, 'Retrieve your quote');
    await expect(elsewhere.getByLabel('Quote reference')).toHaveCount(0);
    await expect(button(elsewhere, 'Sign in')).toHaveCount(0);
    await checkScreen(elsewhere, 'retrieve-by-link');
    const sent = elsewhere.waitForRequest('**/session/back-book');
    await giveDetails(elsewhere, dateOfBirth);
    expect((await sent).postDataJSON()).toMatchObject({ dateOfBirth, postalCode: 'M1 1AE' });
    await expect(priceOn(elsewhere)).toHaveText(price);
    await elsewhere.context().close();
  });
}

test("a failure says so in place, and costs none of the visitor's own quotes", async ({
  page,
  server,
}) => {
  const { first } = await pricedProposal(await newVisitor(server.url), bornOn('1990-07-01'));
  await startQuote(page);
  await page.goto('/');
  await checkScreen(page, 'home-with-retrieve');
  await link(page, 'Retrieve a quote').click();
  await expect(button(page, 'Retrieve my quote')).toBeDisabled();
  await checkScreen(page, 'retrieve');
  await page.getByLabel('Quote reference').fill(first.externalReference.toLowerCase());
  await giveDetails(page, '1990-07-02');
  const alert = page.getByRole('main').getByRole('alert').filter({ hasText: 'Sorry' });
  await expect(alert).toContainText(
    'Sorry, we were unable to retrieve your quote. Please check that your details are correct.',
  );
  await expect(link(alert, 'Get in touch')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByLabel('Postcode')).toHaveValue('m1 1 ae');
  await expect(page.getByLabel('Postcode')).toHaveCSS('text-transform', 'uppercase');
  await checkScreen(page, 'retrieve-failed');

  await page.route('**/session/back-book', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await giveDetails(page, '1990-07-01');
  await expect(alert).toContainText('something went wrong');

  await button(page, 'Retrieve my quote').click();
  await expect(priceOn(page)).toBeVisible();
  await link(page, 'Home').click();
  await expect(page.locator('.proposal-card')).toHaveCount(2);
});

test("a back-book's customer finds their renewal, with their answers filled in", async ({
  page,
}) => {
  test.slow();
  const settings = { COVERFORM_DATA: await dataFolder() };
  expect(
    runCommand(['back-book', packagePath('docs/samples/back-book.csv')], settings).status,
  ).toBe(0);
  const server = await spawnServer(settings);
  try {
    await page.goto(`${server.url}/retrieve/renewal`);
    await expectHeading(page, 'Renew with Halden');
    await checkScreen(page, 'retrieve-renewal');
    await page.getByLabel('Policy number').fill('hr204817');
    await giveDetails(page, '1988-07-14', 'Find my renewal');
    await confirmEligibility(page);
    await expect(page.getByRole('textbox', { name: "What's the registration?" })).toHaveValue(
      /AB12 ?CDE/,
    );
    await answerCar(page);
    await continueTo(page, 'Tell us about yourself');
    await expect(page.getByLabel('Last name')).toHaveValue('O’Brannock');
    await expect(question(page, 'Date of birth').getByLabel('Year')).toHaveValue('1988');
    await expect(page.getByText('12 Fennel Row').first()).toBeVisible();
  } finally {
    await server.stop();
  }
});

test('a saved link opens its quote for someone signed in, and says when it has been bought', async ({
  page,
  server,
}) => {
  async function openLink(isBought: boolean) {
    const visitor = await newVisitor(server.url);
    const quote = await pricedProposal(visitor, (answers) => {
      answers['contact-details'].email = newEmail();
      answers['about-you'].dateOfBirth = '1970-01-15';
      answers['about-you'].address = { line1: '1 Fennel Row', postalCode: 'M1 1AE' };
    });
    if (isBought) await buy(visitor, quote, 'CARD');
    const address = `/retrieve/${quote.first.externalReference}`;
    await page.goto(address);
    await typeDate(page, 'ate of birth', '1970-01-15');
    await page.getByLabel(/postcode/i).fill('M1 1AE');
    await page.keyboard.press('Enter');
    return address;
  }
  await signIn(page, newEmail());
  const address = await openLink(false);
  await expect(priceOn(page)).toBeVisible();
  await page.goto(address);
  await expect(priceOn(page)).toBeVisible();
  await openLink(true);
  await expect(page.getByText('This quote has been bought')).toBeVisible();
  await checkScreen(page, 'retrieve-bought');
});
