import { priceOf } from '../../support/api-client.ts';
import { newDriver } from '../../support/policy.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  button,
  choose,
  expectHeading,
  link,
  openRatedProposal,
  priceOn,
  question,
  yearsAgo,
} from '../support/steps.ts';

const pounds = (pence?: number) => `£${(pence! / 100).toFixed(2)}`;

test('a higher voluntary excess gives a lower price, and says so', async ({ page, server }) => {
  const proposal = await openRatedProposal(page, server.url);
  await expect(priceOn(page)).toHaveText(pounds(priceOf(proposal.first)));
  await expect(page.getByText(/Insurance Premium Tax at 12%/)).toBeVisible();
  await expect(page.locator('.quote-add-ons li')).toHaveText([
    /^Legal expenses \+£\d+\.\d\d a month Not added$/,
    /^Excess assist \+£\d+\.\d\d a month Not added$/,
  ]);
  await button(page, 'Change excess').click();
  await choose(page, 'voluntary excess', '£300');
  await checkScreen(page, 'excess');
  await button(page, 'Update my price').click();

  const announcement = await page.getByRole('alert').textContent();
  const price = priceOf(await proposal.read())!;
  expect(price).toBeLessThan(priceOf(proposal.first)!);
  expect(announcement).toBe(`Your price is now ${pounds(price)} a month`);
  await expect(priceOn(page)).toHaveText(pounds(price));
  await expect(button(page, 'Change excess')).toBeFocused();
});

test('a cover opens its explanation', async ({ page, server }) => {
  await openRatedProposal(page, server.url);
  await button(page, 'Windscreen').click();
  await expect(page.frameLocator('iframe').locator('body')).toContainText(/glass|windscreen/i);
  const spare = () =>
    page
      .locator('iframe')
      .evaluate(
        (frame: HTMLIFrameElement) =>
          frame.offsetHeight - frame.contentDocument!.documentElement.offsetHeight,
      );
  await expect.poll(spare).toBeLessThanOrEqual(1);
  await checkScreen(page, 'cover');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a referral gives its reason, and a mended answer a price', async ({ page, server }) => {
  await openRatedProposal(page, server.url, (answers) => {
    answers['your-car'].modifications = true;
  });
  await expect(page.getByText("We can't cover modified cars online.")).toBeVisible();
  await expect(link(page, 'Get in touch')).toHaveAttribute('href', '/contact');
  await checkScreen(page, 'referral');

  await link(page, 'Change my answers').click();
  await choose(page, 'Has the car been modified?', 'No');
  await button(page, 'Continue').click();
  await expectHeading(page, 'Tell us about yourself');
  await link(page, 'Halden home').click();
  await link(page, 'View quote').click();
  await expect(priceOn(page)).toBeVisible();
});

test('an expired quote is priced again, and can be paid another way', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({
    'halden/products/subscription.json': (json) => json.paymentSchedules.push('SINGLE_PAYMENT'),
  });
  await openRatedProposal(page, server.url);
  await server.passDays(2);
  await page.goto(server.url);
  await link(page, 'Update quote').click();
  await expectHeading(page, 'Your quote has expired');
  await checkScreen(page, 'expired');
  await page.getByRole('radio').nth(1).check();
  await button(page, 'Update my quote').click();
  await expect(page.getByRole('heading', { name: "Sam, here's your quote" })).toBeFocused();

  await page.getByRole('radio', { name: 'in one payment' }).click();
  await expect(page.locator('.price')).toContainText('in one payment');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'in one payment' })).toBeChecked();
});

test('a referral comes with its section, names the driver and opens their answer', async ({
  page,
  server,
}) => {
  const proposal = await openRatedProposal(
    page,
    server.url,
    (answers) => delete answers['start-date'],
  );
  await proposal.change(...newDriver({ firstName: 'Alex', dateOfBirth: yearsAgo(90) }));
  await page.goto(
    `${server.url}/subscription/proposal/${proposal.code}/disclosure/additional-drivers`,
  );
  await expect(page.getByRole('note')).toContainText(/Alex Tarrow.*19 to 85/);
  await checkScreen(page, 'referral-early');
  await page.getByRole('link', { name: /^Check this answer/ }).click();
  await expect(question(page, 'Date of birth').getByLabel('Day')).toBeFocused();
});
