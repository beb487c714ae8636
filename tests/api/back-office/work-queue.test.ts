import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { CardRefused } from '#providers/cards/card-provider.ts';
import { person, pricedProposal } from '../../support/api-client.ts';
import { billedCustomer, expectBooksToAgree } from '../../support/billing.ts';
import { newDriver } from '../../support/policy.ts';
import { buy, stepsFor } from '../../support/purchase.ts';
import { sendFile } from '../../support/sample-files.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let jo: Awaited<ReturnType<typeof deskOf>>;
beforeEach(async () => {
  server = await startTestServer();
  jo = await deskOf('jo@example.com');
});
afterEach(() => server.close());

const refusal = ({ status, body }) => `${status} ${body.code}`;
const moveTo = (now: string) => server.anyone.post('/sandbox/clock', { now });
const settle = () => moveTo('2026-12-01T13:00:00Z');

async function deskOf(email: string, permissions = knownPermissions([])) {
  const client = await server.user(email, ['access:impersonate', ...permissions]);
  const list = async (query = '') => (await client.get(`/api/admin/work?${query}`)).body;
  return {
    ...client,
    list,
    first: async (kind: string) => (await list(`kind=${kind}`))[0],
    read: ({ itemId }) => client.get(`/api/admin/work/${itemId}`),
    hold: ({ itemId }, body: object) => client.put(`/api/admin/work/${itemId}/holder`, body),
    decide: ({ itemId }, outcome: string, more = {}) =>
      client.post(`/api/admin/work/${itemId}/decision`, {
        outcome,
        note: 'For staff only',
        ...more,
      }),
  };
}

async function mailTo(address: string) {
  await settle();
  const { body } = await server.anyone.get('/sandbox/inbox');
  expect(JSON.stringify(body)).not.toContain('For staff only');
  return body.filter(({ to }) => to === address);
}

async function failCheck(email = 'ann@example.com') {
  const client = await server.user(email);
  const quote = await pricedProposal(client, (answers) => {
    delete answers['contact-details'];
    answers['about-you'].lastName = 'Unmatched';
  });
  const check = async () => (await stepsFor(client, quote).identity()).body;
  await check();
  return { client, quote, check, item: (await jo.list(`subjectId=${quote.code}`))[0] };
}

test('a failed check waits with its evidence, and clearing it lets the customer buy', async () => {
  const { client, quote, check, item } = await failCheck();
  expect(item).toMatchObject({
    kind: 'check-to-review',
    proposalCode: quote.code,
    customerName: 'Sam Unmatched',
  });
  const { fileId } = await sendFile(
    server.url,
    client,
    `/proposals/${quote.code}/files?question=evidence.licence`,
  );
  const send = (id: string) => client.post(`${quote.path}/evidence`, { fileIds: [id] });
  expect((await send('unknown')).status).toBe(422);
  await send(fileId);
  expect((await check()).review).toBe('evidenceSent');
  expect((await jo.read(item)).body.files).toEqual([{ fileId, fileName: 'licence.pdf' }]);

  expect(refusal(await jo.decide(item, 'paid'))).toBe('409 outcome-not-offered');
  await jo.decide(item, 'cleared');
  expect(await jo.list()).toEqual([]);
  const [mail] = await mailTo('ann@example.com');
  expect(mail.text).toContain(`/proposal/${quote.code}`);
  expect((await buy(client, quote, 'CARD')).policyNumber).toMatch(/^HAL/);
});

test('a rejected check stays rejected, and one whose details are mended leaves by itself', async () => {
  const ann = await failCheck();
  await jo.decide(ann.item, 'rejected');
  expect(await ann.check()).toMatchObject({ isClear: false, review: 'rejected' });
  expect(await mailTo('ann@example.com')).toMatchObject([
    { text: expect.stringContaining("can't offer you cover") },
  ]);

  const bob = await failCheck('bob@example.com');
  await bob.quote.change(person('lastName', 'Tarrow'));
  expect(await jo.list()).toEqual([]);
  expect(refusal(await jo.decide(bob.item, 'cleared'))).toBe('409 already-decided');
});

test('an item is seen only with its permission and brand, and decided only by whoever has it', async () => {
  const { client, item } = await failCheck();
  const clerk = await deskOf('clerk@example.com', ['action:review-documents']);
  expect([await clerk.list(), (await clerk.decide(item, 'cleared')).status]).toEqual([[], 404]);
  const acting = await server.admin(client.userId, ['action:clear-checks']);
  expect((await acting.get('/api/admin/work')).body).toEqual([item]);
  const headers = { host: 'tarn.localhost' };
  const { accessToken } = (
    await server.app.inject({ method: 'POST', url: '/sandbox/admin', headers })
  ).json();
  const atTarn = await server.app.inject({
    url: '/api/admin/work',
    headers: { ...headers, authorization: `Bearer ${accessToken}` },
  });
  expect(atTarn.json()).toEqual([]);
  expect(refusal(await (await deskOf('ann@example.com')).decide(item, 'cleared'))).toBe(
    '403 own-case',
  );

  const kit = await deskOf('kit@example.com');
  await jo.hold(item, { taken: true });
  expect(refusal(await kit.hold(item, { taken: true }))).toBe('409 work-taken');
  expect(refusal(await kit.decide(item, 'cleared'))).toBe('409 work-taken');
  await kit.hold(item, { taken: true, from: 'jo@example.com' });
  expect([await jo.list('mine=true'), await kit.list('mine=true')]).toMatchObject([[], [item]]);
});

test('of two admins who decide at once, one is told that it is decided', async () => {
  const { item, check } = await failCheck();
  const kit = await deskOf('kit@example.com');
  const replies = await Promise.all([jo.decide(item, 'cleared'), kit.decide(item, 'rejected')]);
  expect(replies.map(refusal).toSorted()).toEqual(['200 undefined', '409 already-decided']);
  expect((await check()).isClear).toBe(replies[0].status === 200);
  expect(await mailTo('ann@example.com')).toHaveLength(1);
});

test('a driver whom staff have cleared can be added', async () => {
  const sam = await billedCustomer(server.url, 'sam@example.com');
  const add = () => sam.change(...newDriver({ lastName: 'Watchlisted' }));
  expect((await add()).confirmed).toBe(false);
  const item = await jo.first('check-to-review');
  expect((await jo.read(item)).body.facts[0].value).toMatch(/Watchlisted$/);
  await jo.decide(item, 'cleared');
  expect((await add()).confirmed).toBe(true);
});

test('a rejected document is explained to the customer', async () => {
  const sam = await billedCustomer(server.url, 'sam@example.com');
  await sendFile(server.url, sam.client, `/documents/upload/stage/${sam.policyId}`);
  await sam.client.post(`/api/documents/upload/commit/${sam.policyId}`, {
    fileNames: ['licence.pdf'],
    purpose: 'identity',
  });
  const uploads = async () => (await sam.client.get(`/api/policies/${sam.policyId}/uploads`)).body;
  expect(await uploads()).toMatchObject([{ status: 'waiting' }]);
  await jo.decide(await jo.first('document-to-review'), 'outOfDate');
  expect(await uploads()).toMatchObject([{ status: 'rejected' }]);
  await settle();
  expect(await sam.mail(/couldn't accept/)).toMatchObject([
    { text: expect.stringContaining('out of date') },
  ]);
});

async function cancel(customer) {
  const { body } = await customer.cancel();
  await customer.commit(body);
  await settle();
  return body;
}

const card = async () => (await server.anyone.get('/sandbox/payments')).body[0];

const future = { startDate: '2026-12-20' };

test('a refused refund that is tried again goes out once', async () => {
  const sam = await billedCustomer(server.url, 'sam@example.com', future);
  vi.spyOn(server.services.providers.cards, 'refund').mockRejectedValueOnce(new CardRefused('No'));
  await cancel(sam);
  const item = await jo.first('refund-stuck');
  await Promise.all([jo.decide(item, 'retried'), jo.decide(item, 'retried')]);
  await settle();
  const { taken, refunded } = await card();
  expect([refunded, await jo.list()]).toEqual([taken, []]);
  await expectBooksToAgree(server.url, [sam]);
});

test('a refund that is paid from the bank is in the ledger, and never goes to the card too', async () => {
  const sam = await billedCustomer(server.url, 'sam@example.com', future);
  const { paymentId, taken } = await card();
  // The provider makes no refund while £1 of the payment is in dispute.
  await server.anyone.post('/sandbox/payments/dispute', { paymentId, amount: 100 });
  await settle();
  await cancel(sam);
  await moveTo('2026-12-12T12:00:00Z');
  const [item, owed] = [await jo.first('refund-stuck'), taken - 100];
  expect((await jo.read(item)).body.owed).toBe(owed);
  expect(refusal(await jo.decide(item, 'paid', { amount: taken }))).toBe('409 amount-changed');
  await jo.decide(item, 'paid', { amount: owed });
  const admin = await server.admin(sam.userId, ['access:finance']);
  expect((await admin.get(`${sam.path}/ledger`)).body).toContainEqual(
    expect.objectContaining({
      balance: 0,
      postings: [
        { book: 'bank', amount: -owed },
        { book: 'customer', amount: owed },
      ],
    }),
  );

  await server.anyone.post('/sandbox/payments/dispute/close', { paymentId, outcome: 'won' });
  await moveTo('2026-12-14T12:00:00Z');
  expect(await jo.list()).toMatchObject([{ kind: 'refund-stuck', amount: 100 }]);
  await jo.decide(await jo.first('refund-stuck'), 'retried');
  await moveTo('2026-12-16T12:00:00Z');
  expect([(await card()).refunded, await jo.list()]).toEqual([100, []]);
});

test('undelivered mail is sent again, to the address that staff have mended', async () => {
  const sam = await billedCustomer(server.url, 'sam@refused.example');
  await settle();
  const admin = await server.admin(sam.userId, ['action:change-email']);
  await admin.post('/api/admin/customer/email', { email: 'sam@example.com', note: 'Mistyped' });
  await settle();
  await jo.decide((await jo.list(`subjectId=${sam.userId}`))[0], 'retried');
  expect(JSON.stringify(await mailTo('sam@example.com'))).toContain(
    (await sam.read()).policyNumber,
  );
});

const credit = async ({ userId, path }, amount: number) =>
  (await server.admin(userId, ['action:give-credit'])).post(`${path}/credits`, {
    amount,
    reason: 'A long wait',
  });

test('a credit comes off the next bill, and cannot exceed the cost of the cover', async () => {
  const sam = await billedCustomer(server.url, 'sam@example.com');
  const { amountDue } = await sam.estimate();
  expect((await credit(sam, 10_000_000)).status).toBe(422);
  await credit(sam, 500);
  await moveTo('2027-01-02T12:00:00Z');
  const second = (await sam.statements())[1];
  expect(second.amountDue).toBe(amountDue - 500);
  expect(second.lineItems).toContainEqual(
    expect.objectContaining({ description: 'Goodwill credit', amount: -500 }),
  );
  await expectBooksToAgree(server.url, [sam]);
});

test('a credit on cover that never runs is not paid out', async () => {
  const sam = await billedCustomer(server.url, 'sam@example.com', future);
  await credit(sam, 500);
  const { closing } = await cancel(sam);
  const { taken, refunded } = await card();
  expect([closing.refund, refunded]).toEqual([taken, taken]);
  expect((await sam.statements()).at(-1).carriedForwardBalance).toBe(0);
});

test('the sandbox fills the queue, oldest first, and each item opens', async () => {
  expect((await server.anyone.post('/sandbox/work')).status).toBe(204);
  const items = await jo.list();
  expect(items.map(({ kind }) => kind)).toEqual([
    'payment-disputed',
    'payment-stuck',
    'quote-referred',
    'refund-stuck',
    'cover-in-doubt',
    'refund-forgiven',
    'wrong-payer',
    'document-to-review',
    'job-stuck',
    'change-referred',
    'check-to-review',
    'mail-refused',
    'endpoint-down',
    'renewal-referred',
    'renewal-to-correct',
  ]);
  expect(await jo.list('offset=2&limit=2')).toEqual(items.slice(2, 4));
  for (const item of items) expect((await jo.read(item)).status).toBe(200);
  expect((await jo.decide(await jo.first('job-stuck'), 'retried')).body.item.outcome).toBe(
    'retried',
  );

  const [stuck, wrongPayer] = [await jo.first('payment-stuck'), await jo.first('wrong-payer')];
  const payments = async () => (await server.anyone.get('/sandbox/payments')).body.length;
  const before = await payments();
  await Promise.all([jo.decide(stuck, 'retried'), jo.decide(stuck, 'retried')]);
  expect((await jo.read(wrongPayer)).body.facts).toMatchObject([{ label: 'Payment' }]);
  await jo.decide(wrongPayer, 'noted');
  await settle();
  expect([await jo.first('payment-stuck'), await jo.first('wrong-payer')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(await payments()).toBe(before + 1);
}, 180_000);
