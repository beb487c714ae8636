import { afterAll, beforeAll, expect, test } from 'vitest';
import { pricedProposal } from '../../support/api-client.ts';
import { newPartner } from '../../support/partners.ts';
import { rowsIn } from '../../support/reports.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

test("the sandbox makes its business once, and leaves the visitor's things alone", async () => {
  const own = await pricedProposal(await server.visitor());
  const staff = await server.user('analyst@example.com', [
    'access:impersonate',
    'access:dashboard',
  ]);
  const get = async (path: string) => (await staff.get(path)).body;
  const range = 'from=2026-09-01&to=2026-11-30';
  const read = () => get(`/api/admin/business?${range}&period=month`);
  const make = () => server.anyone.post('/sandbox/business');

  expect((await Promise.all([make(), make()])).map(({ status }) => status)).toEqual([204, 204]);
  const business = await read();
  expect(business.partners).toEqual(['-', 'Motor Market', 'Price Finder']);
  for (const { series } of business.byPartner) expect(series.total.sales).toBeGreaterThan(0);
  expect(business.all.total.cancellations).toBeGreaterThan(0);
  expect(business.all.total.renewals).toBe(3);

  const finance = await newPartner(server.url, ['reports']);
  const rows = rowsIn((await finance.get(`/api/partner/reports/premiums?${range}`)).body);
  const reported = rows.reduce((pence, { gross }) => pence + Math.round(100 * Number(gross)), 0);
  expect(business.all.total.premium).toBe(reported);
  const { rows: ledger } = await server.connection.executeSql(
    'select sum(amount)::int as balance from ledger_postings',
  );
  expect(ledger).toEqual([{ balance: 0 }]);

  const [earlier, latest] = (await get(`/api/admin/business/funnels?${range}`)).funnels;
  expect(latest.release.configHash).toBe(own.first.configHash);
  expect(latest.rules.length).toBe(earlier.rules.length + 1);
  expect(latest.rules[1].quotes).toBeGreaterThan(0);
  expect(latest.sections.filter(({ stopped }) => stopped > 0).length).toBeGreaterThan(3);

  await make();
  expect(await read()).toEqual(business);
  expect(await own.read()).toEqual(own.first);
  expect(await get('/sandbox/inbox')).toEqual([]);
  expect((await get('/sandbox/clock')).now).toMatch(/^2026-12-01T12/);
}, 180_000);
