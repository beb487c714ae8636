import { checkScreen } from '../support/check-screen.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, expectHeading, link, openRatedProposal, startQuote } from '../support/steps.ts';

const headline = 'Car insurance that keeps things simple';

test("a first-time visitor's home makes no call and stores nothing", async ({ page }) => {
  const calls: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await page.goto('/');
  await expect(page.getByText('Cancel whenever you like, with no fees')).toBeVisible();
  await checkScreen(page, 'home');
  expect(calls).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the product's address creates one quote, with the link's values", async ({ page }) => {
  const created: unknown[] = [];
  page.on('request', (request) => {
    const creates = request.method() === 'POST' && request.url().endsWith('/api/proposals');
    if (creates) created.push(request.postDataJSON());
  });
  await page.goto('/subscription?ref=DEALER-7&source=showroom');
  await expectHeading(page, 'Before we begin');
  await page.reload();
  await expectHeading(page, 'Before we begin');
  await page.goto('/subscription');
  await expect(page.getByText('Reference DEALER-7')).toBeVisible();
  expect(created).toMatchObject([{ externalReference: 'DEALER-7', source: 'showroom' }]);
});

test('a quote is deleted only after confirming', async ({ page, server }) => {
  const proposal = await openRatedProposal(page, server.url);
  await link(page, 'Halden home').click();
  await expect(page.getByRole('heading', { name: /Volvo XC40/ })).toBeVisible();
  await checkScreen(page, 'home-with-quote');
  const askToDelete = async () => {
    await page.getByRole('button', { name: 'Options for quote' }).click();
    await page.getByRole('menuitem', { name: 'Delete quote' }).click();
  };
  await askToDelete();
  await checkScreen(page, 'delete-quote');
  await button(page, 'Keep it').click();
  expect((await proposal.read()).status).toBe('QUOTE');

  await askToDelete();
  await button(page, 'Delete quote').click();
  await expect(page.getByText('Your quote has been deleted')).toBeVisible();
  await expect(button(page, 'Get a quote')).toBeVisible();
  expect((await proposal.read()).status).toBe(404);
  await page.goBack();
  await expect(page).toHaveURL('/');
});

test('with multiQuote on, a visitor can start another quote', async ({ page }) => {
  await startQuote(page);
  await page.goBack();
  await button(page, 'Get another quote').click();
  await expectHeading(page, 'Before we begin');
  await page.goBack();
  await expect(link(page, 'Resume quote')).toHaveCount(2);
});

test('with multiQuote off, one quote is all that is offered', async ({ page, ownServer }) => {
  const { url } = await ownServer({
    'halden/brand.json': (json) => (json.features = { multiQuote: false }),
  });
  await startQuote(page, url);
  await page.goBack();
  await expect(link(page, 'Resume quote')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Get .* quote$/ })).toHaveCount(0);
});

test('a disabled scheme offers no quote, even at its own address', async ({ page, ownServer }) => {
  const { url } = await ownServer({
    'halden/products/subscription.json': (json) => (json.disabled = true),
  });
  await page.goto(`${url}/subscription`);
  await expect(page.getByText("We're not offering new quotes just now")).toBeVisible();
  await expect(button(page, 'Get a quote')).toHaveCount(0);
  await expect(page).toHaveURL(`${url}/`);
});

test('an unknown path or proposal goes home', async ({ page }) => {
  await startQuote(page);
  for (const path of ['/no/such/page', '/subscription/proposal/nothing']) {
    await page.goto(path);
    await expectHeading(page, headline);
    await expect(page).toHaveURL('/');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
});
