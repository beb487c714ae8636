import { afterAll, beforeAll, expect, test } from 'vitest';
import { changesFor, pricedProposal } from '../../support/api-client.ts';
import { tablesHolding as holding } from '../../support/held-text.ts';
import { policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    config: { 'halden/brand.json': (brand) => (brand.retention = { abandonedQuoteDays: 4 }) },
  });
});
afterAll(() => server.close());

async function quoteBy(email: string) {
  const client = await server.visitor();
  const quote = await pricedProposal(
    client,
    (answers) => (answers['contact-details'].email = email),
  );
  return { client, code: quote.first.proposalCode };
}

const tablesHolding = async (text: string) =>
  (await holding(server.db, text)).filter((name) => !name.startsWith('pgboss'));

test("a customer's copy has every row that names them or their policy, and nobody else's", async () => {
  const sam = await policyholder(server.url);
  const other = await policyholder(server.url, undefined, { email: 'other@example.com' });
  const asVisitor = await quoteBy(sam.email.toUpperCase());
  const stranger = await quoteBy(`not.${sam.email}`);
  const { userId } = (await server.anyone.post('/sandbox/users', { email: sam.email })).body;

  const plain = await server.admin(userId, ['access:impersonate']);
  expect((await plain.get('/api/admin/customer/data')).status).toBe(403);
  const admin = await server.admin(userId, ['access:impersonate', 'action:export-data']);
  const { records } = (await admin.get('/api/admin/customer/data')).body;

  const naming = [userId, sam.policyId, (await sam.read()).policyNumber];
  const expected = new Set<string>();
  for (const text of naming) for (const name of await tablesHolding(text)) expected.add(name);
  const notPersonal =
    /^sandbox|\.(sessions|deadlines|provider_records|proposal_grants|allowance_uses|keyed_writes)$/;
  const tables = [...expected].filter((name) => !notPersonal.test(name));
  expect(Object.keys(records).map((name) => `public.${name}`)).toEqual(
    expect.arrayContaining([...tables, 'public.ledger_postings', 'public.payment_methods']),
  );
  const copy = JSON.stringify(records);
  expect(copy).toContain(asVisitor.code);
  for (const foreign of [other.policyId, other.email, stranger.code])
    expect(copy).not.toContain(foreign);
  expect(records.audit_entries.map(({ action }) => action)).toEqual(['dataExported']);
});

test('a quote is erased four days after its last change, and a policy is not', async () => {
  const holder = await policyholder(server.url, undefined, { email: 'holder@example.com' });
  const left = await quoteBy('left@example.com');
  const resumed = await quoteBy('resumed@example.com');
  const moveTo = (day: string) =>
    server.anyone.post('/sandbox/clock', { now: `2026-12-${day}T13:00:00Z` });

  await moveTo('03');
  const changes = changesFor({ 'your-car': { annualMileage: 7100 } });
  expect((await resumed.client.patch(`/api/proposals/${resumed.code}`, { changes })).status).toBe(
    200,
  );
  expect(await tablesHolding('left@example.com')).toEqual(['public.proposals']);

  await moveTo('05');
  expect(await tablesHolding('left@example.com')).toEqual([]);
  expect(await tablesHolding(left.code)).toEqual([]);
  expect(await tablesHolding('resumed@example.com')).toEqual(['public.proposals']);

  await moveTo('08');
  expect(await tablesHolding('resumed@example.com')).toEqual([]);
  expect(await tablesHolding(holder.policyId)).toContain('public.proposals');
  expect((await holder.read()).policyId).toBe(holder.policyId);
});
