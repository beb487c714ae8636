import { afterAll, beforeAll, expect, test } from 'vitest';
import { listKeys, revokeKey } from '#server/partners/index.ts';
import { visitAt } from '#server/platform/index.ts';
import { apiClient, type ApiClient } from '../../support/api-client.ts';
import { tablesHolding } from '../../support/held-text.ts';
import { exampleOn, newPartner } from '../../support/partners.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const request = { schemeCode: 'subscription', answers: exampleOn('2026-12-08') };
const ask = (client: ApiClient) => client.post('/api/partner/quotes', request);
const keyOf = (partner: string, more = {}) =>
  newPartner(server.url, ['quotes'], { partner, ...more });

test('a scope that does not exist, or that the key lacks, is a 403', async () => {
  expect(await server.anyone.post('/sandbox/keys', { scopes: ['quote'] })).toMatchObject({
    status: 403,
    body: { detail: expect.stringContaining('Did you mean "quotes"?') },
  });
  expect((await ask(await newPartner(server.url, ['events', 'reports']))).status).toBe(403);
});

test('a key is not stored, and revoking it leaves the next one working', async () => {
  const [old, next] = [await keyOf('Rotor'), await keyOf('Rotor')];
  expect(await tablesHolding(server.db, old.token!.slice(-30))).toEqual([]);
  const keys = await listKeys(server.db, 'halden');
  const visit = visitAt(server.services.brands.forHost(''), new Date());
  await revokeKey(
    server.db,
    visit,
    keys.find(({ keyId }) => old.token!.startsWith(keyId))!,
  );
  expect([(await ask(old)).status, (await ask(next)).status]).toEqual([401, 201]);
});

test('each key has a rate of its own', async () => {
  const [slow, other] = [await keyOf('Busy', { perHour: 2 }), await keyOf('Busy')];
  const replies = await Promise.all([slow, slow, slow].map(ask));
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 201, 429]);
  expect(Number((await ask(slow)).headers.get('retry-after'))).toBeGreaterThan(3000);
  expect((await ask(other)).status).toBe(201);
});

test("an Idempotency-Key holds across a partner's keys, and means nothing to another partner", async () => {
  const [first, again, rival] = await Promise.all(
    ['Twice', 'Twice', 'Rival'].map(async (name) => {
      const { token } = await keyOf(name);
      return (await ask(apiClient(server.url, token, { 'idempotency-key': 'one' }))).body;
    }),
  );
  expect(again).toEqual(first);
  expect(rival.quoteId).not.toBe(first.quoteId);
  expect(await tablesHolding(server.db, new URL(first.url).hash.slice(1))).toEqual([]);
});
