import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { pricedProposal, startProposal } from '../../support/api-client.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { exampleOn, newPartner, tokenOf } from '../../support/partners.ts';
import { policyholder } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { rowsIn } from '../../support/reports.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;

const staff = () => server.user('analyst@example.com', ['access:impersonate', 'access:dashboard']);
const ask = async (query: string) => (await staff()).get(`/api/admin/business?${query}`);
const read = async (query: string) => (await ask(query)).body;
const column = ({ periods }, name: string) => periods.map((figures) => figures[name]);
const june = 'from=2027-06-01&to=2027-06-30';

// Cover is £600 a year. London is an hour ahead, so 23:30 UTC is the next day. 7 June is a Monday.
beforeAll(async () => {
  const config = { ...flatTariff(), 'tarn/brand.json': () => undefined };
  server = await startTestServer({ config, now: '2027-06-06T22:30:00Z' });
  await startProposal(await server.visitor());
  const regretful = await server.visitor();
  await regretful.delete((await pricedProposal(regretful)).path);

  await server.setNow('2027-06-06T23:30:00Z');
  await policyholder(server.url, undefined, { email: 'stayer@example.com' });
  const leaver = await policyholder(server.url, undefined, { email: 'leaver@example.com' });

  await server.setNow('2027-06-21T12:00:00Z');
  await leaver.commit((await leaver.cancel()).body);
  const partner = await newPartner(server.url, ['quotes'], { partner: 'Compare & Co' });
  const answers = exampleOn('2027-06-21');
  const quote = () => partner.post('/api/partner/quotes', { schemeCode: 'subscription', answers });
  await quote();
  const { url } = (await quote()).body;
  // The second browser gets a copy, which is not another quote.
  const [first, buyer] = [await server.visitor(), await server.visitor()];
  await first.post('/api/proposals/link', { token: tokenOf(url) });
  const { proposalCode: code } = (await buyer.post('/api/proposals/link', { token: tokenOf(url) }))
    .body;
  await buy(buyer, { code, path: `/api/proposals/${code}` }, 'CARD');
});
afterAll(() => server.close());

test('weeks begin on Monday in London, are cut to the range, and are there when empty', async () => {
  const { periods, all } = await read(`${june}&period=week`);
  expect(periods.map(({ from, to }) => `${from.slice(8)}-${to.slice(8)}`)).toEqual([
    '01-06',
    '07-13',
    '14-20',
    '21-27',
    '28-30',
  ]);
  expect(column(all, 'quotes')).toEqual([2, 2, 0, 2, 0]);
  expect(column(all, 'converted')).toEqual([0, 2, 0, 1, 0]);
  expect(column(all, 'sales')).toEqual([0, 2, 0, 1, 0]);
  expect(column(all, 'cancellations')).toEqual([0, 0, 0, 1, 0]);
  // The leaver keeps 14 of June's 30 days, which is £23.33.
  expect(column(all, 'premium')).toEqual([0, 120_000, 0, 60_000 - (60_000 - 2333), 0]);
});

test('it is split and filtered by partner and product', async () => {
  const { byPartner, byProduct } = await read(`${june}&period=month`);
  const quotesIn = (parts) => parts.map(({ id, series }) => [id, series.total.quotes]);
  expect(quotesIn(byPartner)).toEqual([
    ['-', 4],
    ['Compare & Co', 2],
  ]);
  expect(quotesIn(byProduct)).toEqual([['subscription', 6]]);
  const ofPartner = await read(`${june}&period=month&partner=Compare+%26+Co`);
  expect(ofPartner.all.total).toMatchObject({ quotes: 2, sales: 1, premium: 60_000 });
  expect(ofPartner.partners).toEqual(['-', 'Compare & Co']);
  expect((await read(`${june}&period=month&product=other`)).all.total.quotes).toBe(0);
});

test('another brand sees none of it', async () => {
  const headers = { host: 'tarn.localhost' };
  const admin = await server.app.inject({ method: 'POST', url: '/sandbox/admin', headers });
  const authorization = `Bearer ${admin.json().accessToken}`;
  const get = async (url: string) =>
    (await server.app.inject({ url, headers: { ...headers, authorization } })).json();
  expect((await get(`/api/admin/business?${june}&period=day`)).byProduct).toEqual([]);
  expect((await get(`/api/admin/business/funnels?${june}`)).releases).toEqual([]);
});

test.each([
  ['from=2027-06-02&to=2027-06-01&period=day', 'to'],
  ['from=2026-01-01&to=2027-06-01&period=day', 'period'],
  ['from=0001-01-01&to=2027-06-01&period=month', 'from'],
])('%s is refused for its %s', async (query, path) => {
  const { status, body } = await ask(query);
  expect([status, body.errors[0].path]).toEqual([422, path]);
});

test('a year on, unbought quotes are purged but June is as it was, and renewals are not quotes', async () => {
  const before = await read(`${june}&period=week`);
  await server.anyone.post('/sandbox/clock', { now: '2028-06-25T12:00:00Z' });
  const { rows }: any = await server.db.execute(
    sql`select from proposals where state -> 'policy' is null`,
  );
  expect(rows).toEqual([]);
  expect(await read(`${june}&period=week`)).toEqual(before);
  expect((await read('from=2028-05-01&to=2028-06-30&period=month')).all.total).toEqual({
    quotes: 0,
    converted: 0,
    sales: 0,
    cancellations: 0,
    renewals: 2,
    premium: 120_000,
  });
});

test('its premium is the total of the premiums report', async () => {
  const range = 'from=2027-06-01&to=2028-06-30';
  const finance = await newPartner(server.url, ['reports']);
  const rows = rowsIn((await finance.get(`/api/partner/reports/premiums?${range}`)).body);
  const pence = rows.map(({ gross }) => Math.round(100 * Number(gross)));
  const { premium } = (await read(`${range}&period=month`)).all.total;
  expect([premium, pence.reduce((left, right) => left + right)]).toEqual([242_333, 242_333]);
});

test("its words are sent to staff, and not in a customer's page", async () => {
  expect((await server.anyone.get('/api/site')).body.wording.business).toBeUndefined();
  const { wording } = (await (await staff()).get('/api/admin/wording')).body;
  expect(wording.business.heading).toBe('Dashboard');
});
