import { apiClient } from '../../support/api-client.ts';
import { mailTo } from '../../support/referrals.ts';
import { becomeDemoAdmin } from '../support/admin-steps.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  acceptTerms,
  expectBought,
  giveCard,
  openQuote,
  payButton,
} from '../support/purchase-steps.ts';
import { button, choose, priceOn, typeDate } from '../support/steps.ts';

test('a referred visitor asks for a review, is accepted, and buys in another browser', async ({
  page,
  browser,
  server,
}) => {
  test.slow();
  const { email, first, url } = await openQuote(page, server.url, (answers) => {
    answers['your-car'].annualMileage = 60_000;
  });
  await button(page, 'Ask for a review').click();
  const waiting = page.getByRole('heading', { name: 'An underwriter is reviewing this' });
  await expect(waiting).toBeVisible();
  await page.reload();
  await expect(waiting).toBeVisible();
  await checkScreen(page, 'review-waiting');

  const desk = await (await browser.newContext()).newPage();
  await becomeDemoAdmin(desk, server.url);
  await desk.getByRole('link').filter({ hasText: first.externalReference }).click();
  await choose(desk, 'Will we cover this risk?', 'Accept');
  await desk.getByLabel('Loading, in percent').fill('25');
  await desk.getByLabel('Tracker required').check();
  await desk.getByLabel('Your reasons').fill('A sales rep with a clean record');
  await desk.getByText('The price before any loading').click();
  await checkScreen(desk, 'review-case', { codes: ['uk-motor/rates/standard-age.xlsx,'] });
  await button(desk, 'Record the decision').click();
  await expect(
    desk.getByText('A sales rep with a clean record').and(desk.locator('q')),
  ).toBeVisible();

  const mail = () => mailTo(apiClient(server.url), email, /We can cover your quote/);
  await expect.poll(mail).toHaveLength(1);
  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(/http\S+\/retrieve\/\S+/.exec((await mail())[0].text)![0]);
  await typeDate(fresh, 'Date of birth', first.quote.insuredProfiles[0].data.dateOfBirth);
  await fresh.getByLabel('Postcode').fill('M1 1AE');
  await button(fresh, 'Retrieve my quote').click();
  await expect(priceOn(fresh)).toBeVisible();
  await expect(fresh.getByText('Tracker required')).toBeVisible();
  await checkScreen(fresh, 'review-accepted');

  await fresh.goto(`${url}/summary?context=CARD`);
  await acceptTerms(fresh);
  await payButton(fresh).click();
  await giveCard(fresh);
  await expectBought(fresh);
});
