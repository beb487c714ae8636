import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { exportDatabase } from '#server/back-office/index.ts';
import { apiClient, car, pricedProposal } from '../../support/api-client.ts';
import { restore, unusedDatabase } from '../../support/backup.ts';
import { billedCustomer } from '../../support/billing.ts';
import { tablesHolding } from '../../support/held-text.ts';
import { newPartner } from '../../support/partners.ts';
import { policyCalls, policyholder } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { expectToReconcile, readReport } from '../../support/reports.ts';
import { acceptedFiles } from '../../support/sample-files.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer()));
afterEach(() => server.close());

const rows = async (query: string) => (await server.connection.executeSql(query, [])).rows;
const books = () =>
  rows('select book, sum(amount)::int as total from ledger_postings group by book order by book');
const moveTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });

/** The sandbox's tables stand in for other companies' systems. */
async function tracesOf(values: string[]) {
  const traces: string[] = [];
  for (const value of values) {
    for (const table of await tablesHolding(server.db, value))
      if (!table.startsWith('sandbox.')) traces.push(`${value} in ${table}`);
  }
  return traces;
}

async function staffFor(customerId: string) {
  const admin = await server.admin(customerId, knownPermissions([]));
  const plan = async () => (await admin.get('/api/admin/customer/erasure')).body;
  const erase = async (shown?: { revision: string }) =>
    admin.post('/api/admin/customer/erasure', { revision: (shown ?? (await plan())).revision });
  return { admin, plan, erase };
}

const email = 'zebedee@quillfeather.example';
const asZebedee = (answers) => {
  Object.assign(answers['about-you'], {
    firstName: 'Zebedee',
    lastName: 'Quillfeather',
    dateOfBirth: '1979-03-23',
  });
  Object.assign(answers['contact-details'], { email, phone: '07700 900871' });
};
const personal = ['Zebedee', 'Quillfeather', '1979-03-23', '900871'];

test('a policy goes seven years after its cover, leaving nothing but a ledger that balances', async () => {
  const visitor = await server.visitor();
  const proposal = await pricedProposal(visitor, asZebedee);
  const { policyId, policyNumber } = await buy(visitor, proposal, 'DUAL');
  const user = await server.user(email);
  const { admin, plan, erase } = await staffFor(user.userId);
  const keyed = apiClient(server.url, user.token, { 'idempotency-key': randomUUID() });
  await keyed.patch('/api/policyholder', { phone: '07700 900871' });
  await policyCalls(admin, policyId).change(car('annualMileage', 9000));
  await admin.post('/api/admin/customer/notes', { note: 'Zebedee rang' });
  const claim = { claimType: 'THEFT', occurredDate: '2026-12-01' };
  const { claimReference } = (await admin.post(`/api/admin/policies/${policyId}/claims`, claim))
    .body;
  const body = new FormData();
  body.append(
    'file',
    new File([new Uint8Array(acceptedFiles.pdf), '%licence QUILL703239'], 'a.pdf'),
  );
  const headers = { authorization: `Bearer ${user.token}` };
  await fetch(`${server.url}/api/documents/upload/stage/${policyId}`, {
    method: 'POST',
    headers,
    body,
  });
  await user.post(`/api/documents/upload/commit/${policyId}`, {
    fileNames: ['a.pdf'],
    purpose: 'identity',
  });
  expect(await tracesOf(['QUILL703239'])).toEqual(['QUILL703239 in public.uploads']);

  await moveTo('2026-12-20');
  const own = policyCalls(user, policyId);
  await own.commit((await own.cancel()).body);
  await moveTo('2027-02-01');
  expect((await erase()).body.records).toEqual([
    { kind: 'policy', reference: policyNumber, keptFor: 'law', until: '2033-12-21' },
    { kind: 'account', keptFor: 'records' },
  ]);
  expect(await rows('select phone from users where first_name is not null')).toEqual([
    { phone: null },
  ]);

  await moveTo('2033-12-20');
  expect((await plan()).records[0].keptFor).toBe('law');
  await moveTo('2033-12-21');
  expect((await plan()).records[0].keptFor).toBe('claim');
  await admin.post(`/api/admin/claims/${claimReference}/settle`);
  const before = await books();
  const insurer = await newPartner(server.url, ['reports']);
  const written = await readReport(insurer, 'premiums');
  await moveTo('2034-04-15');

  expect(
    await tracesOf([...personal, 'QUILL703239', 'M1 1AE', policyNumber, claimReference]),
  ).toEqual([]);
  expect(await tracesOf([user.userId, proposal.code])).toEqual([
    `${user.userId} in public.audit_entries`,
  ]);
  expect(await books()).toEqual(before);
  expect(before.reduce((sum, { total }: any) => sum + total, 0)).toBe(0);
  expect(written.map(({ type }) => type)).toEqual(['sale', 'change', 'cancellation']);
  expect(await readReport(insurer, 'premiums')).toEqual(
    written.map((row) => ({ ...row, policy_number: '' })),
  );
  await expectToReconcile(rows, written, [written[0].account_id]);
  expect(await readReport(insurer, 'cover')).toEqual([]);
  expect(await rows('select kind from deadlines')).toEqual([]);
  await expect(rows('delete from audit_entries')).rejects.toThrow('append-only');

  const folder = mkdtempSync(join(tmpdir(), 'coverform-'));
  await exportDatabase(server.db, join(folder, 'export.gz'));
  await server.close();
  await restore(await unusedDatabase(), join(folder, 'export.gz'));
  rmSync(folder, { recursive: true });
  server = await startTestServer({ keepData: true });
  expect(await books()).toEqual(before);
}, 120_000);

test('someone who never bought goes at once, with their mail, and nobody else is touched', async () => {
  const other = await policyholder(server.url);
  const othersTables = await tablesHolding(server.db, other.policyId);
  const visitor = await server.visitor();
  const quote = await pricedProposal(visitor, asZebedee);
  await visitor.post(`${quote.path}/retain`, { email });
  const user = await server.user(email);
  const { admin, plan, erase } = await staffFor(user.userId);
  await admin.post('/api/admin/customer/notes', { note: 'Zebedee wants to be forgotten' });
  const shown = await plan();
  await pricedProposal(user, (answers) => {
    asZebedee(answers);
    delete answers['contact-details'];
  });
  expect((await erase(shown)).body.code).toBe('records-changed');
  expect(await tracesOf([email])).toContain(`${email} in pgboss.job`);

  const { records } = (await erase()).body;
  expect(records.map(({ kind, keptFor }) => keptFor ?? kind)).toEqual([
    'quote',
    'quote',
    'account',
  ]);
  expect(await tracesOf([...personal, quote.code])).toEqual([]);
  expect((await user.get('/api/policies')).status).toBe(401);
  expect(await rows('select action from audit_entries order by number')).toEqual([
    { action: 'noteAdded' },
    { action: 'dataErased' },
  ]);
  expect(await tablesHolding(server.db, other.policyId)).toEqual(
    expect.arrayContaining(othersTables),
  );
});

test('cover in force and money that is owed outlast an erasure', async () => {
  const sam = await billedCustomer(server.url, 'debtor@example.com');
  const spare = await pricedProposal(sam.client, (answers) => delete answers['contact-details']);
  const { plan, erase } = await staffFor(sam.userId);
  const { records } = (await erase()).body;
  expect(records.map(({ kind, keptFor }) => keptFor ?? kind)).toEqual([
    'cover',
    'quote',
    'records',
  ]);
  expect((await sam.client.get(spare.path)).status).toBe(404);
  expect((await sam.read()).policyDetail.policyStatus).toBe('ACTIVE');

  await sam.bankWill('fail', 2);
  await moveTo('2027-03-01');
  await moveTo('2035-01-01');
  expect((await plan()).records[0]).toMatchObject({ kind: 'policy', keptFor: 'money' });
}, 120_000);
