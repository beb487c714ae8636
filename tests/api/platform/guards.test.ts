import { once } from 'node:events';
import { request } from 'node:http';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { storeSealedOnce } from '#server/platform/db/installation.ts';
import { installation } from '#server/platform/db/tables.ts';
import { describeError } from '#server/platform/monitoring/logging.ts';
import { apiClient, car, pricedProposal, startProposal } from '../../support/api-client.ts';
import { policyholder } from '../../support/policy.ts';
import { providerClient } from '../../support/sign-in/sign-in-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => {
  const rates = [
    'sessions',
    'signInCodes',
    'registrations',
    'addressSearches',
    'addresses',
    'identityChecks',
    'errorReports',
  ];
  const COVERFORM_RATES = rates.map((name) => `${name}=2`).join();
  server = await startTestServer({ settings: { COVERFORM_RATES, COVERFORM_PROXIES: '127.0.0.1' } });
});
afterAll(() => server.close());

const from = (address: string, token?: string) =>
  apiClient(server.url, token, { 'x-forwarded-for': address });

test.each([
  ['post', '/api/session'],
  ['get', '/api/lookup/vehicles/vehicles/vrn?vrn=AB12CDE'],
  ['get', '/api/lookup/addresses?text=M1%201AE'],
  ['get', '/api/lookup/address/unknown'],
  ['put', '/api/proposals/{proposal}/id-check'],
  ['post', '/api/insights/errors', { kind: 'error', message: 'Oh' }],
])(
  '%s %s has a rate for each client, which a new session does not renew',
  async (method, path, body?) => {
    const call = async (address: string) => {
      const visitor = path === '/api/session' ? undefined : await server.visitor();
      const code = path.includes('{') ? (await pricedProposal(visitor!)).code : '';
      return from(address, visitor?.token)[method](path.replace('{proposal}', code), body);
    };
    const { status } = await call('203.0.113.1');
    expect((await call('203.0.113.1')).status).toBe(status);
    const refused = await call('203.0.113.1');
    expect([refused.status, refused.body.code]).toEqual([429, 'too-many-requests']);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(3500);
    expect((await call('203.0.113.2')).status).toBe(status);
  },
);

test("a rate keeps real time, and spares a session's renewal and the sandbox's own machine", async () => {
  const client = from('203.0.113.3');
  const { accessToken } = (await client.post('/api/session')).body;
  await client.post('/api/session');
  await server.setNow('2026-12-01T18:00:00Z');
  expect((await client.post('/api/session')).status).toBe(429);
  expect((await from('203.0.113.3', accessToken).post('/api/session')).status).toBe(200);
  expect((await server.anyone.post('/api/session')).status).toBe(200);
});

test('one session may read a hundred addresses in an hour', async () => {
  const sam = await server.visitor();
  const statuses: number[] = [];
  while (statuses.length < 101) statuses.push((await sam.get('/api/lookup/address/x')).status);
  expect(statuses.indexOf(429)).toBe(100);
});

test('one client cannot have codes sent to address after address', async () => {
  const browser = providerClient(server.url, { 'x-forwarded-for': '203.0.113.4' });
  await browser.start();
  await browser.giveEmail('a@example.com');
  expect((await browser.giveEmail('b@example.com')).status).toBe(200);
  const { status, text } = await browser.giveEmail('c@example.com');
  expect([status, text.includes('too many codes')]).toEqual([429, true]);
});

test('too many changes are refused with the limit', async () => {
  const { change } = await startProposal(await server.visitor());
  const { status, body } = await change(...Array(301).fill(car('annualMileage', 1)));
  expect([status, body.detail]).toEqual([400, 'changes: must NOT have more than 300 items']);
});

test('an upload that says it is too large is refused before it is sent', async () => {
  const { client, policyId } = await policyholder(server.url);
  const sending = request(`${server.url}/api/documents/upload/stage/${policyId}`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${client.token}`,
      'content-type': 'multipart/form-data; boundary=x',
      'content-length': 500_000_000,
    },
  });
  sending.flushHeaders();
  const [reply] = await once(sending, 'response');
  sending.destroy();
  expect(reply.statusCode).toBe(413);
});

test.each(['/', '/api/site', '/api/nothing', '/auth/.well-known/openid-configuration'])(
  '%s has the security headers and a request id',
  async (path) => {
    const headers = Object.fromEntries((await server.anyone.get(path)).headers);
    expect(headers['content-security-policy']!.split(';')).toEqual(
      expect.arrayContaining(["script-src 'self'", "form-action 'self'", "object-src 'none'"]),
    );
    expect(headers).toMatchObject({
      'strict-transport-security': expect.stringContaining('max-age=31536000'),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'permissions-policy': expect.stringContaining('camera=()'),
      'x-request-id': expect.stringMatching(/^[\da-f-]{36}$/),
    });
  },
);

test("a load balancer's request id is kept, unless it is not an id", async () => {
  const idFor = async (given: string, path: string) =>
    (await apiClient(server.url, undefined, { 'x-request-id': given }).get(path)).headers.get(
      'x-request-id',
    );
  expect(await idFor('edge-17', '/api/proposals/%E0%A4%A')).toBe('edge-17');
  expect(await idFor('ann@example.com', '/healthz')).toHaveLength(36);
});

test('metrics count requests by pattern, and say what is waiting', async () => {
  await (await server.visitor()).get('/api/proposals/ABC123');
  const { body } = await server.anyone.get('/metrics');
  expect(body).toContain(
    'coverform_http_request_duration_seconds_count{method="GET",route="/api/proposals/:proposalCode",status="404"} 1',
  );
  expect(body).toMatch(/^coverform_database_up 1$/m);
  expect(body).toMatch(/^coverform_deadlines_due \d+$/m);
  expect(body).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(body).not.toContain('ABC123');
});

test('a failed query is logged without its values', async () => {
  const error = await server.db.execute(sql`select ${'Ann Oakley'}::uuid`).catch((e) => e);
  const logged = describeError(error);
  expect(logged).toMatchObject({
    message: 'Failed query: select $1::uuid',
    cause: { code: '22P02' },
  });
  expect(logged.stack).toContain('    at ');
  expect(JSON.stringify(logged)).not.toContain('Oakley');
});

test("a brand's keys are not readable in the database", async () => {
  const { signIn, brands } = server.services;
  const { privateKey, secret } = signIn(brands.forHost('')).keys;
  const stored = JSON.stringify(await server.db.select().from(installation));
  expect(stored).toContain('signing key halden');
  for (const text of [privateKey.d, secret]) expect(stored).not.toContain(text);
});

test('a key opens only with its secret, which can be changed over', async () => {
  const settle = (secrets, offered: string) => storeSealedOnce(server.db, secrets, 'key', offered);
  expect(await settle({ current: 'old' }, 'first')).toBe('first');
  await expect(settle({ current: 'new' }, 'second')).rejects.toThrow(
    'COVERFORM_SECRET does not open',
  );
  expect(await settle({ current: 'new', previous: 'old' }, 'third')).toBe('first');
  expect(await settle({ current: 'new' }, 'fourth')).toBe('first');
  await expect(settle({ current: 'old' }, 'fifth')).rejects.toThrow('COVERFORM_PREVIOUS_SECRET');
});
