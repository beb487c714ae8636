// The fixture was exported by the first release. Never make it again: every later release must open it.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { linesOf, restore, unusedDatabase } from '../../support/backup.ts';
import { readDocument, textOf } from '../../support/documents.ts';
import { newPartner } from '../../support/partners.ts';
import { policyCalls } from '../../support/policy.ts';
import { expectToReconcile, readReport } from '../../support/reports.ts';
import { startTestServer, type TestServer } from '../server.ts';

const fixture = packagePath('tests/fixtures/export-1.gz');

let server: TestServer;
let restored: number;
beforeAll(async () => {
  restored = await restore(await unusedDatabase(), fixture);
  // The export holds the clock as an offset from real time, so its quote would expire.
  server = await startTestServer({ keepData: true, now: '2027-01-15T12:05:00Z' });
});
afterAll(() => server.close());

async function policyholder() {
  const owner = await server.user('sam.tarrow@example.com');
  const [policy] = (await owner.get('/api/policies')).body;
  const [{ accountId }] = (await owner.get('/api/customerAccounts')).body;
  const bills = async () => (await owner.get(`/api/customerAccounts/${accountId}/statements`)).body;
  return { owner, policy, bills };
}

test('every row is restored', () => {
  expect(restored).toBe(linesOf(fixture).filter((line) => line.startsWith('[')).length);
});

test('the policy opens with its change, its documents and its claim', async () => {
  const { owner, policy } = await policyholder();
  const { policyId, policyNumber, policyDetail } = policy;
  expect([policyNumber, policyDetail.policyStatus]).toEqual(['HAL10000001', 'ACTIVE']);
  expect(textOf(await readDocument(owner, policyId, 'policy-schedule'))).toContain('12,000');
  expect((await owner.get(`/api/claims?policyNumber=${policyNumber}`)).body).toMatchObject([
    { claimReference: 'CL-1001' },
  ]);
});

test('its documents are as they were issued', async () => {
  const { owner, policy } = await policyholder();
  const { body } = await owner.get(`/api/documents/policy/${policy.policyId}?on=2026-12-01`);
  expect(body[0]).toMatchObject({ docId: 'policy-certificate', version: 1 });
  await readDocument(owner, policy.policyId, 'policy-certificate');
  const { rows } = await server.connection.executeSql(
    'select 1 from policy_documents where edition > 0',
  );
  expect(rows).toEqual([]);
});

test('the open quote keeps its price', async () => {
  const { body } = await (await server.user('open.quote@example.com')).get('/api/proposals');
  expect(body).toMatchObject([{ status: 'QUOTE' }]);
});

test('its quotes are on the dashboard at once', async () => {
  const staff = await server.user('analyst@example.com', [
    'access:impersonate',
    'access:dashboard',
  ]);
  const read = async (path: string) =>
    (await staff.get(`/api/admin/business${path}from=2026-12-01&to=2027-01-31`)).body;
  expect((await read('?period=month&')).all.total).toMatchObject({
    quotes: 2,
    converted: 1,
    sales: 1,
  });
  const [{ reached }] = (await read('/funnels?')).funnels;
  expect(reached).toEqual({ started: 2, rated: 2, priced: 2, accepted: 1, bought: 1 });
});

test('billing carries on from where it was', async () => {
  const { bills } = await policyholder();
  const periods = async () => (await bills()).map(({ periodStart }) => periodStart);
  expect(await periods()).toEqual(['2027-01-01', '2026-12-01']);
  await server.anyone.post('/sandbox/clock', { now: '2027-02-15T12:00:00Z' });
  expect(await periods()).toEqual(['2027-02-01', '2027-01-01', '2026-12-01']);
  expect((await bills()).map(({ status }) => status)).toEqual(['SETTLED', 'SETTLED', 'SETTLED']);
});

test('a cancellation for a later day shortens its certificate', async () => {
  const { owner, policy } = await policyholder();
  const calls = policyCalls(owner, policy.policyId);
  await calls.commit((await calls.cancel({ effectiveAt: '2027-03-05' })).body);
  expect(textOf(await readDocument(owner, policy.policyId, 'policy-certificate'))).toMatch(
    /on \d+ (December 2026|January 2027) 4\. Date of expiry of insurance 23:59 on 4 March 2027/,
  );
});

test('the reports have its history, and reconcile with its ledger', async () => {
  const insurer = await newPartner(server.url, ['reports']);
  await server.anyone.post('/sandbox/clock', { now: '2027-03-06T12:00:00Z' });
  const rows = await readReport(insurer, 'premiums');
  expect(rows.map(({ type }) => type)).toEqual(['sale', 'change', 'cancellation']);
  const query = async (text: string) => (await server.connection.executeSql(text)).rows;
  await expectToReconcile(query, rows, [rows[0].account_id]);
  expect(await readReport(insurer, 'cover')).toMatchObject([
    { date: '2026-12-01', cover: 'on', policy_number: 'HAL10000001', registration: 'AB12CDE' },
    { date: '2027-03-05', cover: 'off', reason: 'cancelled' },
  ]);
});
