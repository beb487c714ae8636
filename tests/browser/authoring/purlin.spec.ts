// The van brand, which is configuration alone.
import type { Page } from '@playwright/test';
import { apiClient } from '../../support/api-client.ts';
import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  acceptTerms,
  confirmDetails,
  expectBought,
  giveCard,
  headings,
  newEmail,
  payButton,
} from '../support/purchase-steps.ts';
import { button, expectHeading, link, priceOn, yearsAgo } from '../support/steps.ts';

const car = /(?<![a-z])cars?(?![a-z])/i;

async function expectNoCar(page: Page) {
  expect(
    `${page.url()} ${await page.title()} ${await page.locator('body').innerText()}`,
  ).not.toMatch(car);
}

async function look(page: Page, name: string) {
  await checkScreen(page, `purlin-${name}`);
  await expectNoCar(page);
}

/** Steps on a page that asks one thing. */
function asking(page: Page) {
  const form = page.locator('main .cf-form');
  const onward = button(page, 'Continue').or(form.locator('[type=submit]'));
  const type = async (...texts: string[]) => {
    for (const [at, text] of texts.entries()) await form.locator('input').nth(at).fill(text);
  };
  const pick = (name: RegExp) =>
    page.getByRole('listbox').getByRole('option', { name }).first().click();
  return {
    type,
    date: (years: number) => type(...yearsAgo(years).split('-').toReversed()),
    tick: async (...names: string[]) => {
      for (const name of names) await form.getByLabel(name, { exact: true }).check();
    },
    denyAll: async () => {
      for (const no of await form.getByRole('radio', { name: 'No', exact: true }).all())
        await no.check();
    },
    address: async (postcode: string) => {
      await type(postcode);
      await pick(/./);
      await pick(/^\d+ /);
    },
    /** Waits for the page with this address, answers it and goes on. */
    on: async (address: string, answer?: () => Promise<unknown>) => {
      await expect(page).toHaveURL(new RegExp(`/${address}$`));
      await onward.waitFor();
      await answer?.();
      await expectNoCar(page);
      const title = await page.title();
      await onward.click();
      await expect(page).not.toHaveTitle(title);
    },
  };
}

test('a company buys van cover on credit, changes it and renews it', async ({
  page,
  ownServer,
}) => {
  test.slow();
  const { url, passDays } = await ownServer();
  const { on, tick, type, date, address, denyAll } = asking(page);
  const [email, main] = [newEmail(), page.getByRole('main')];
  await page.goto(`http://purlin.localhost:${new URL(url).port}/?context=CARD`);
  await button(page, 'Reject').click();
  await look(page, 'home');
  await button(page, 'Get a quote').click();
  await page.getByLabel('I confirm that my van').check();
  await button(page, 'Start my quote').click();

  await on('business-type', () => tick('A limited company'));
  await on('company-name', () => type('Thackray Heating Ltd'));
  await on('company-address', async () => {
    await expectHeading(page, 'Where is Thackray Heating Ltd based?');
    await address('M1 1AE');
  });
  await on('trade', () => tick('Plumber or heating engineer'));
  await on('check');

  await on('your-van/vrn', async () => {
    await type('VN21 TRD');
    await button(page, 'Find my van').click();
    await expect(main).toContainText('Ford Transit Custom 300 Limited');
  });
  await on('payload', () => type('1.15'));
  await on('fittings', async () => {
    await tick('Racking or shelves', 'Signwriting');
    await look(page, 'fittings');
  });
  await on('modifications', denyAll);
  await on('usage-start-year-month', async () => {
    await main.getByLabel('Month').selectOption({ label: 'March' });
    await main.getByLabel('Year').selectOption(yearsAgo(1).slice(0, 4));
  });
  await on('registered-keeper', () => tick('The policyholder'));
  await on('legal-owner', () => tick('A director of the company'));
  await on('usage', () => tick('Work only'));
  await on('annual-mileage', () => type('15,000'));
  await on('overnight-location', () => tick('Driveway'));
  await on('kept-at-home-overnight', () => tick('Yes'));
  await on('check');

  await on('hire-and-reward', denyAll);
  await on('goods-carried', () => tick('Tools and equipment'));
  await on('tools-value', async () => {
    await type('£2,349.99');
    await expect(main).toContainText('£2,500');
    await expect(main.getByText("We'll cover your tools for up to")).not.toHaveCSS('width', '1px');
    await look(page, 'tools');
  });
  await on('tools-overnight', denyAll);
  await on('check', () => look(page, 'check'));

  await on('name', () => type('Imran', 'Thackray'));
  await on('date-of-birth', () => date(41));
  await on('address', () => address('EX4 4QJ'));
  await on('uk-resident-since-birth', () => tick('Yes'));
  await on('driving-licence', async () => {
    await main.locator('select').selectOption({ label: 'Full UK' });
    await date(20);
    await denyAll();
  });
  await on('has-claims', denyAll);
  await on('dvla-unaware-of-medical-condition', denyAll);
  await on('advised-by-doctor-not-to-drive', denyAll);
  await on('declarations', denyAll);
  await on('check');
  await on('additional-drivers');
  await on('email', () => type(email));
  await on('phone', () => type('07700 900789'));
  await on('marketing-preferences');
  await on('check');
  await on('no-claims-discount', () => tick('0'));
  await on('voluntary-excess', () => tick('£0'));
  await on('check');
  await on('start-date', () => main.getByRole('radio').first().check());

  // £960 × 1.1 van × 0.85 area × 1.1 mileage × 0.95 signwriting, and 1.5% of £2,500 of tools
  await expect(priceOn(page).first()).toHaveText('£975.49');
  await expect(main).toContainText('Tools, up to £2,500');
  await page.getByRole('radio', { name: /month/ }).check();
  for (const price of ['.price-card', '.price-bar'])
    await expect(page.locator(price)).toContainText(/after a deposit of £[\d.]+ \([\d.]+% APR\)/);
  await look(page, 'quote');
  await confirmDetails(page);
  await expectHeading(page, headings.addOns);
  for (const no of await page.getByRole('radio', { name: 'No, thanks' }).all()) await no.check();
  await button(page, 'Continue').click();
  await expectHeading(page, headings.account);
  await main.locator('[type=submit]').click();
  await expectHeading(page, headings.summary);
  await look(page, 'summary');
  await acceptTerms(page);
  await payButton(page).waitFor();
  await look(page, 'checkout');
  await payButton(page).click();
  await giveCard(page);
  await expectBought(page);
  await button(page, 'Not now').click();
  await expect(main).toContainText('Thackray Heating Ltd');

  const mails = async () =>
    (await apiClient(url).get('/sandbox/inbox')).body.filter(({ to }) => to === email);
  await button(page, 'Sign in to my account').click();
  await button(page, 'Send my code').click();
  await page.locator('#code').waitFor();
  const code = (await mails()).map(({ subject }) => /\b\d{6}\b/.exec(subject)?.[0]).find(Boolean);
  await page.locator('#code').fill(code);
  await button(page, 'Sign in').click();
  await link(page, 'Policy details').click();
  await look(page, 'policy');
  const policyUrl = page.url().replace(/\/details$/, '');

  await page.goto(`${policyUrl}/management`);
  await page.getByRole('link', { name: /Your work/ }).click();
  await page.locator('[data-question="toolsOvernight"]').getByLabel('Yes').check();
  await expect(main).toContainText('Tools left overnight cost more to cover');
  await button(page, 'Review changes').click();
  await expect(main).toContainText('£10.00');
  await expect(main).toContainText('before your deposit and any charge for paying monthly');
  await look(page, 'change');
  await button(page, 'Confirm changes').click();
  await expectHeading(page, 'Your changes are confirmed');

  await passDays(340);
  await page.goto(policyUrl);
  await link(page, 'View renewal').click();
  await expectHeading(page, 'Your renewal');
  await look(page, 'renewal');
  await passDays(30);
  await page.goto(policyUrl);
  await expect(page.getByText(/Your policy renewed on/)).toBeVisible();
  expect((await mails()).map(({ subject, text }) => `${subject} ${text}`).join()).not.toMatch(car);
});
