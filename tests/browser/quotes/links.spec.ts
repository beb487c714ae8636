import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { button, expectHeading, link } from '../support/steps.ts';

const campaign = '?utm_source=newsletter&utm_asset_id=42&gclid=other';
const values = { utm_source: 'newsletter', utm_asset_id: '42' };

function watchTracking(page: Page) {
  const calls: { to: string; body: any }[] = [];
  page.on('request', (request) => {
    const [to] = /(tracking|impression)$/.exec(request.url()) ?? [];
    if (to) calls.push({ to, body: request.postDataJSON() });
  });
  return calls;
}

const stored = (page: Page) =>
  page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));

async function start(page: Page, name = 'Get a quote') {
  const created = page.waitForResponse((reply) => reply.status() === 201);
  await button(page, name).click();
  await expectHeading(page, 'Before we begin');
  return (await created).json();
}

test('a campaign waits for consent, then is reported once for each proposal', async ({ page }) => {
  const calls = watchTracking(page);
  await page.goto(`/${campaign}`);
  const { proposalCode } = await start(page);
  expect(calls).toEqual([]);
  expect(await stored(page)).not.toContain('newsletter');

  const reply = page.waitForResponse(/impression$/);
  await button(page, 'Accept').click();
  expect((await reply).status()).toBe(204);
  await page.reload();
  await expectHeading(page, 'Before we begin');
  expect(calls).toEqual([
    { to: 'tracking', body: { values } },
    { to: 'impression', body: { type: 'proposal', values, tags: { proposalCode } } },
  ]);

  await page.goto('/');
  const second = await start(page, 'Get another quote');
  await expect.poll(() => calls.length).toBe(4);
  expect(calls[3].body.tags).toEqual({ proposalCode: second.proposalCode });

  await button(page, 'Cookie settings').click();
  await button(page, 'Reject').click();
  expect(await stored(page)).not.toContain('newsletter');
});

test('after a refusal nothing is stored or sent', async ({ page }) => {
  const calls = watchTracking(page);
  await page.goto(`/${campaign}`);
  await button(page, 'Reject').click();
  await start(page);
  expect(calls).toEqual([]);
  expect(await stored(page)).not.toContain('newsletter');
});

test("a link's values reach the quote, even by way of another page", async ({ page }) => {
  await page.goto(
    '/?ref=ORDER-9&source=showroom&promoCode=welcome10&context=CARD&dealer=LDS01&salesperson=Jo',
  );
  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: /contact/i })
    .click();
  await page.getByRole('banner').getByRole('link').first().click();
  const proposal = await start(page);
  expect(proposal).toMatchObject({
    externalReference: 'ORDER-9',
    source: 'showroom',
    lookupData: { dealer: { text: 'Aire Valley Cars (Leeds)' } },
    quote: { promotion: { status: 'APPLIED' } },
  });
  expect(proposal.passthrough).toEqual({ dealer: 'LDS01' });
  expect(await stored(page)).toContain('CARD');

  await link(page, 'Home').first().click();
  expect((await start(page, 'Get another quote')).externalReference).not.toBe('ORDER-9');
});
