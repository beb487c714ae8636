import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let reference: string;

beforeAll(async () => {
  server = await startTestServer();
  await server.anyone.post('/sandbox/faults', { webhooks: 'hold' });
});
beforeEach(({ task }) => void (reference = task.id));
afterAll(() => server.close());

const awkward = '<b>O’Brannock</b> "x"';
const escaped = '&lt;b&gt;O’Brannock&lt;/b&gt; &quot;x&quot;';

const returns = (origin: string) => ({
  successUrl: `${origin}/done`,
  cancelUrl: `${origin}/back?a=1&b=2`,
});

async function cardPage(origin = server.url) {
  const { url } = await server.services.providers.cards.openCheckout({
    ...returns(origin),
    reference,
    email: 'ada@example.com',
    currency: 'GBP',
    saveCard: true,
    charge: { amount: 123_450, name: awkward, description: awkward, statementDescriptor: awkward },
  });
  return url!;
}

async function mandatePage(origin = server.url) {
  const { url } = await server.services.providers.directDebit.requestMandate({
    ...returns(origin),
    reference,
    description: awkward,
    customer: { email: 'ada@example.com', firstName: 'Ada', lastName: awkward },
  });
  return url;
}

async function post(url: string, fields: Record<string, string>) {
  const body = new URLSearchParams(fields);
  const response = await fetch(url, { method: 'POST', body, redirect: 'manual' });
  return { status: response.status, html: await response.text() };
}

const card = { number: '4242424242424242', expiry: '12/30', cvc: '123' };

test.each([cardPage, mandatePage])('%o is on the origin that it returns to', async (open) => {
  expect(await open('http://tarn.localhost:3000')).toMatch('http://tarn.localhost:3000/sandbox/');
});

test.each([cardPage, mandatePage])('%o shows what it is given as text', async (open) => {
  const html = await (await fetch(await open())).text();
  expect(html).toContain(escaped);
  expect(html).toContain(`href="${server.url}/back?a=1&amp;b=2">Back</a>`);
  expect(html).not.toMatch(/<b>|<script|simulator\.\w|sandbox\.samples/);
});

test.each([cardPage, mandatePage])('%o succeeds as it is filled in', async (open) => {
  const url = await open();
  const inputs = (await (await fetch(url)).text()).matchAll(/name="(\w+)" value="([^"]*)"/g);
  const fields = Object.fromEntries([...inputs].map(([, name, value]) => [name, value]));
  expect((await post(url, fields)).status).toBe(303);
  expect(await (await fetch(url)).text()).toContain('You have already finished here');
});

test.each([
  [{ expiry: '11/26' }, 'That expiry date is in the past'],
  [{ expiry: '13/30' }, 'Enter the expiry as a month and a year'],
  [{ cvc: '12' }, 'Enter the three digits of the CVC'],
  [{ number: awkward }, `value="${escaped}"`],
])('a card with %j stays on the page', async (fields, text) => {
  const { html } = await post(await cardPage(), { ...card, ...fields });
  expect(html).toContain(text);
  expect(html).toContain('Pay £1,234.50');
});

test.each(['12/26', '12 / 2026', '1226', '1/27'])(
  '%s is an expiry still to come',
  async (expiry) => {
    expect((await post(await cardPage(), { ...card, expiry })).status).toBe(303);
  },
);

test.each(['4000002500003155', '4000002760003184'])('%s needs 3-D Secure', async (number) => {
  const url = await cardPage();
  expect((await post(url, { ...card, number })).html).toContain('needs to know it is you');
  const refused = await post(url, { ...card, number, authentication: 'refuse' });
  expect(refused.html).toContain('could not confirm it was you');
  expect((await post(url, { ...card, number, authentication: 'confirm' })).status).toBe(303);
});

test('only the test bank account is accepted', async () => {
  const fields = { name: 'Ada Lovelace', sortCode: '200000', accountNumber: '12345678' };
  expect((await post(await mandatePage(), fields)).html).toContain('Enter the test account number');
});

test.each(['card', 'mandate'])('an unknown %s page says so', async (kind) => {
  const { status, body } = await server.anyone.get(`/sandbox/${kind}/none`);
  expect([status, body]).toEqual([404, expect.stringContaining('This link does not work')]);
});
