import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { exportDatabase } from '#server/back-office/index.ts';
import { readFeed } from '#server/partners/events/feed.ts';
import { recordEvent } from '#server/platform/index.ts';
import { apiClient, car, pricedProposal, readExample } from '../../support/api-client.ts';
import { restore, unusedDatabase } from '../../support/backup.ts';
import { billedCustomer } from '../../support/billing.ts';
import { reportClaim } from '../../support/claims.ts';
import { newPartner } from '../../support/partners.ts';
import { policyCalls, policyholder } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { referralConfig, underwriterFor } from '../../support/referrals.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer({ config: referralConfig() })));
afterEach(() => server.close());

const moveTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const typesOf = (events) => events.map(({ type }) => type);

/** Each call gives what is new since the last. */
async function follow(options = {}) {
  const key = await newPartner(server.url, ['events'], options);
  let after = '';
  const news = async (): Promise<any[]> => {
    const { body } = await key.get(`/api/partner/events?limit=1000&after=${after}`);
    after = body.at(-1)?.id ?? after;
    return body;
  };
  return Object.assign(news, { key });
}

async function quoteThrough(partner: string | null, email: string) {
  const client = await server.user(email);
  const proposal = await pricedProposal(client, (answers) => delete answers['contact-details']);
  const { rows } = await server.connection.executeSql(
    `update proposals set partner = $1::text, partner_quote_id = case when $1::text is not null then proposal_code end
      where owner_id = $2 returning proposal_code`,
    [partner, client.userId],
  );
  return { client, proposal, proposalCode: (rows as any[])[0].proposal_code as string };
}

test('a sale, a change and a cancellation are told once each, however often they are sent', async () => {
  const news = await follow();
  await server.anyone.post('/sandbox/faults', { webhooks: 'repeat' });
  const sam = await policyholder(server.url);
  const { policyId, policyNumber } = sam;
  expect(await news()).toMatchObject([
    { type: 'policy.issued', data: { policyId, policyNumber, version: 1, totalPremium: 5000 } },
    { type: 'payment.received', data: { policyNumber, amount: 5000 } },
  ]);

  const keyed = apiClient(server.url, sam.client.token, { 'idempotency-key': randomUUID() });
  const { body: change } = await sam.adjust(car('annualMileage', 9000));
  expect(await news()).toEqual([]);
  await Promise.all([policyCalls(keyed, policyId).commit(change), sam.commit(change)]);
  await policyCalls(keyed, policyId).commit(change);
  expect(await news()).toMatchObject([{ type: 'policy.changed', data: { version: 2 } }]);

  await sam.commit((await sam.cancel()).body);
  await moveTo('2026-12-20');
  const [cancelled, ...rest] = await news();
  expect(cancelled).toMatchObject({ type: 'policy.cancelled', data: { version: 3 } });
  expect(cancelled.data.endsAt).toBe(cancelled.data.effectiveAt);
  expect(rest).toMatchObject([
    { type: 'payment.refunded', data: { amount: -cancelled.data.amountDue } },
  ]);
});

test('a collection that fails, and each step of a claim, are told', async () => {
  const sam = await billedCustomer(server.url, 'sam@example.com');
  const { policyId } = sam;
  const news = await follow();
  await news();
  for (const status of ['PENDING', 'PENDING', 'ACTIVE', 'PENDING'])
    await reportClaim(server.url, { policyId, status });
  const admin = await server.admin(sam.userId, knownPermissions([]));
  const correction = { claimType: 'FIRE', occurredDate: '2026-12-01', reason: 'For staff only' };
  await admin.post('/api/admin/claims/CL-1/correct', correction);
  await admin.post('/api/admin/claims/CL-1/withdraw', { reason: 'For staff only' });
  await reportClaim(server.url, { policyId, status: 'SETTLED' });
  const told = await news();
  expect(told.map(({ type, data }) => `${type} ${data.status} ${data.claimType}`)).toEqual([
    'claim.recorded PENDING THEFT',
    'claim.progressed ACTIVE THEFT',
    'claim.corrected ACTIVE FIRE',
    'claim.withdrawn ACTIVE FIRE',
  ]);
  expect(JSON.stringify(told)).not.toMatch(/Tarrow|staff|@/);

  await sam.bankWill('fail');
  await moveTo('2027-01-01');
  expect(await news()).toMatchObject([{ type: 'payment.failed', data: { amount: 5000 } }]);
});

test("a key hears of its own business, or the brand's policies, and never of another's quote", async () => {
  const [own, rival] = [await follow({ partner: 'Own' }), await follow({ partner: 'Rival' })];
  const brand = await follow();
  const direct = await quoteThrough(null, 'direct@example.com');
  await direct.proposal.change(car('annualMileage', 60_000));
  await direct.proposal.change(car('annualMileage', 9000));
  await buy(direct.client, direct.proposal, 'CARD');
  const { client, proposal, proposalCode } = await quoteThrough('Own', 'own@example.com');
  await proposal.change(car('annualMileage', 9000));
  expect(await own(), 'The price is as it was').toEqual([]);
  await proposal.change(car('annualMileage', 60_000));
  await client.post(`/api/proposals/${proposalCode}/referral`, {});
  const underwriter = await underwriterFor(server, client.userId);
  await underwriter.accept(`proposals/${proposalCode}`, { loadingPercent: 10 });
  await buy(client, proposal, 'CARD');

  const credit = { partner: 'Own', quoteId: proposalCode };
  const schemeCode = expect.any(String);
  expect((await own()).map(({ type, data }) => [type, data])).toEqual([
    ['quote.referred', { ...credit, schemeCode }],
    ['quote.decided', { ...credit, schemeCode, decision: 'ACCEPTED' }],
    ['quote.priced', { ...credit, schemeCode, paymentSchedule: 'MONTHLY', totalPremium: 5500 }],
    ['policy.issued', expect.objectContaining(credit)],
    ['payment.received', expect.objectContaining(credit)],
  ]);
  expect(await rival()).toEqual([]);
  const all = await brand();
  const sale = ['policy.issued', 'payment.received'];
  expect(typesOf(all)).toEqual([...sale, ...sale]);
  expect(JSON.stringify(all)).not.toMatch(new RegExp(`${proposalCode}|${direct.proposalCode}`));

  const tarn = { brand: 'tarn', partner: 'Own', wholeBrand: true };
  expect(await readFeed(server.db, tarn, {})).toEqual([]);
  await expect(readFeed(server.db, tarn, { after: all[0].id })).rejects.toThrow('no event');
});

test('a quote in one call is told to its partner', async () => {
  const key = await newPartner(server.url, ['quotes', 'events']);
  const { scheme: schemeCode, answers } = readExample();
  const { body } = await key.post('/api/partner/quotes', { schemeCode, answers });
  expect((await key.get('/api/partner/events')).body).toMatchObject([
    { type: 'quote.priced', data: { quoteId: body.quoteId, totalPremium: 5000 } },
  ]);
});

test('a cursor pages the feed, and outlasts a restore and the erasure of its event', async () => {
  const { client, proposal, proposalCode } = await quoteThrough('sandbox', 'gone@example.com');
  await proposal.change(car('annualMileage', 60_000));
  await policyholder(server.url);
  const { key } = await follow();
  const read = (query: string) =>
    apiClient(server.url, key.token).get(`/api/partner/events?${query}`);
  const [quoted, issued, paid] = (await read('')).body;
  expect((await read(`limit=1&after=${quoted.id}`)).body).toEqual([issued]);
  expect((await read(`after=${paid.id}`)).body).toEqual([]);
  expect((await read(`after=evt_${'0'.repeat(32)}`)).body.code).toBe('unknown-event');
  for (const bad of ['after=7', 'after=%00', 'limit=0', 'limit=1001'])
    expect((await read(bad)).body.errors).toMatchObject([{ path: bad.slice(0, 5) }]);

  await client.delete(`/api/proposals/${proposalCode}`);
  await server.close();
  const file = join(mkdtempSync(join(tmpdir(), 'events-')), 'export.gz');
  await exportDatabase(server.db, file);
  await restore(await unusedDatabase(), file);
  server = await startTestServer({ config: referralConfig(), keepData: true });
  expect((await read('')).body).toEqual([issued, paid]);
  expect((await read(`after=${quoted.id}`)).body).toEqual([issued, paid]);
  await policyholder(server.url, undefined, { email: 'next@example.com' });
  expect(typesOf((await read(`after=${paid.id}`)).body)).toEqual(typesOf([issued, paid]));
});

describe.runIf(process.env.TEST_DATABASE_URL)('transactions that commit out of order', () => {
  /** Writes an event, and holds its transaction open until it is told how to end. */
  async function held(quote: { proposalCode: string }, amount: number) {
    let end: (commits: boolean) => void;
    const ending = new Promise<boolean>((resolve) => (end = resolve));
    let done: Promise<void>;
    await new Promise<void>((written) => {
      done = server.db.transaction(async (tx) => {
        const data = { policyNumber: '1', amount };
        await recordEvent(tx, quote, new Date(), { type: 'payment.received', data });
        written();
        if (!(await ending)) tx.rollback();
      });
    });
    return async (commits = true) => {
      end(commits);
      await (commits ? done : done.catch(() => undefined));
    };
  }
  const amounts = (events) => events.map(({ data }) => data.amount);

  test('are each in the next read, and one that is still open holds up no other', async () => {
    const quote = await quoteThrough(null, 'sam@example.com');
    const news = await follow();
    const [first, second, third] = [
      await held(quote, 1),
      await held(quote, 2),
      await held(quote, 3),
    ];
    await third();
    expect(amounts(await news())).toEqual([3]);
    await second(false);
    expect(await news()).toEqual([]);
    await first();
    expect(amounts(await news())).toEqual([1]);
    expect(amounts(await (await follow())())).toEqual([3, 1]);
  });

  test('reach racing readers of two servers once each, and in one order', async () => {
    const quote = await quoteThrough(null, 'sam@example.com');
    const other = await startTestServer({ config: referralConfig(), keepData: true });
    const { key } = await follow();
    const written = Array.from({ length: 200 }, (_, amount) => amount);
    const left = [...written];
    const write = async () => {
      for (let amount = left.pop(); amount !== undefined; amount = left.pop()) {
        const commit = await held(quote, amount);
        await new Promise((resolve) => setTimeout(resolve, (amount * 7) % 23));
        await commit();
      }
    };
    let isWriting = true;
    const read = async ({ url }: TestServer) => {
      const seen: any[] = [];
      for (let isLast = false; !isLast;) {
        isLast = !isWriting;
        const path = `/api/partner/events?limit=1000&after=${seen.at(-1)?.id ?? ''}`;
        seen.push(...(await apiClient(url, key.token).get(path)).body);
      }
      return amounts(seen);
    };
    const reading = Promise.all([server, other, server].map(read));
    await Promise.all(Array.from({ length: 5 }, write));
    isWriting = false;
    const [seen, ...others] = await reading;
    await other.close();
    expect(seen.toSorted((a, b) => a - b)).toEqual(written);
    expect(others).toEqual([seen, seen]);
  });
});
