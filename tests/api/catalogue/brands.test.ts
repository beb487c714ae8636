// One server, with several brands.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { queueMail } from '#server/identity/users/queue-mail.ts';
import { visitAt } from '#server/platform/http/visit.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

/** Injected, because fetch may not set Host and not every resolver knows *.localhost. */
function client(host: string, token?: string, given: Record<string, string> = {}) {
  const headers = { host, ...(token && { authorization: `Bearer ${token}` }), ...given };
  const call = (method: 'GET' | 'POST') => async (url: string, payload?: object) => {
    const reply = await server.app.inject({ method, url, headers, payload });
    const isJson = String(reply.headers['content-type']).includes('json');
    return { status: reply.statusCode, body: isJson ? reply.json() : reply.body };
  };
  return { get: call('GET'), post: call('POST') };
}

const [halden, tarn] = ['localhost', 'tarn.localhost'];
const inWelsh = { cookie: 'cookieConsent=false; language=cy', 'accept-language': 'en-GB' };

async function customer(host: string, email: string, example = 'standard') {
  const bought = await client(host).post('/sandbox/policies', { email, example });
  expect(bought.status).toBe(200);
  const { userId, accessToken } = (await client(host).post('/sandbox/users', { email })).body;
  return { ...client(host, accessToken), ...bought.body, userId, accessToken };
}

describe('customers', () => {
  const email = 'both.brands@example.com';
  let ofHalden, ofTarn;
  beforeAll(async () => {
    ofHalden = await customer(halden, email);
    ofTarn = await customer(tarn, email);
  });

  test('one address is two customers, each with only their own policy', async () => {
    expect(ofTarn.userId).not.toBe(ofHalden.userId);
    expect((await ofHalden.get('/api/policies')).body).toMatchObject([
      { schemeCode: 'subscription', policyNumber: expect.stringMatching(/^HAL/) },
    ]);
    expect((await ofTarn.get('/api/policies')).body).toMatchObject([
      { schemeCode: 'annual', policyNumber: expect.stringMatching(/^TRN/) },
    ]);
    expect((await ofTarn.get(`/api/policies/${ofHalden.policyId}`)).status).toBe(404);
    expect((await ofHalden.get(`/api/policies/${ofTarn.policyId}`)).status).toBe(404);
  });

  test("a user's or a visitor's token is good only at its own brand", async () => {
    const visitor = (await client(tarn).post('/api/session')).body.accessToken;
    expect((await client(tarn, visitor).get('/api/proposals')).status).toBe(200);
    expect((await client(halden, visitor).get('/api/proposals')).status).toBe(401);
    expect((await client(halden, ofTarn.accessToken).get('/api/policies')).status).toBe(401);
    expect((await client(tarn, ofHalden.accessToken).get('/api/policies')).status).toBe(401);
  });

  test("a brand has neither the other's schemes nor its quotes", async () => {
    const quote = (await ofTarn.post('/api/proposals', { schemeCode: 'driveaway' })).body;
    expect((await ofTarn.get(`/api/proposals/${quote.proposalCode}`)).status).toBe(200);
    expect((await ofHalden.get(`/api/proposals/${quote.proposalCode}`)).status).toBe(404);
    expect((await ofHalden.get('/api/products/driveaway')).status).toBe(404);
    expect((await ofTarn.get('/api/products/subscription')).status).toBe(404);
  });

  test('mail and documents that no browser caused are in the language last used', async () => {
    const { services, db } = server;
    const subjectOfJobMail = async () => {
      const subjects: string[] = [];
      const add = async (_tx, _job, mail: any) => void subjects.push(mail.subject);
      const visit = visitAt(services.brands.forHost(tarn), new Date());
      const request = {
        to: email,
        template: 'sign-in-code',
        data: { code: '1', minutes: 1 },
      } as const;
      await queueMail({ ...services, jobs: { ...services.jobs, add } }, db, visit, request);
      return subjects[0];
    };
    expect(await subjectOfJobMail()).toContain('sign-in code');
    await client(tarn, ofTarn.accessToken, inWelsh).get('/api/policies');
    await ofTarn.get('/api/policies');
    expect(await subjectOfJobMail()).toContain('mewngofnodi');
    const paidFor = await customer(tarn, email, 'driveaway');
    const documents = await ofTarn.get(`/api/documents/policy/${paidFor.policyId}`);
    expect(JSON.stringify(documents.body)).toContain('Tystysgrif');
    await client(tarn, ofTarn.accessToken, { cookie: 'language=en' }).get('/api/policies');
    expect(await subjectOfJobMail()).toContain('sign-in code');
  });
});

test.each([
  [tarn, {}, 'en'],
  [tarn, inWelsh, 'cy'],
  [tarn, { 'accept-language': 'fr, cy-GB;q=0.8, en;q=0.5' }, 'cy'],
  [tarn, { cookie: 'language=en', 'accept-language': 'cy' }, 'en'],
  [tarn, { cookie: 'language=xx', 'accept-language': 'cy' }, 'cy'],
  [halden, inWelsh, 'en'],
])('%s answers %o in %s', async (host, headers, language) => {
  const { body } = await client(host, undefined, headers).get('/api/site');
  expect(body).toMatchObject({ language, machineTranslated: language === 'cy' });
});

test("a table is searched in both languages, and read in the visitor's", async () => {
  const { accessToken } = (await client(tarn).post('/api/session')).body;
  const lookUp = async (path: string, headers = {}) =>
    (await client(tarn, accessToken, headers).get(`/api/lookup/data/${path}`)).body;
  const farmer = { code: 'FARMER', text: 'Ffermwr' };
  expect(await lookUp('occupation?searchTerm=ffermwr', inWelsh)).toEqual([farmer]);
  expect(await lookUp('occupation?searchTerm=airline pilot', inWelsh)).toEqual([
    { code: 'AIRLINE-PILOT', text: 'Peilot cwmni hedfan' },
  ]);
  expect(await lookUp('occupation/FARMER')).toEqual({ code: 'FARMER', text: 'Farmer' });
  expect((await lookUp('conviction/SP30', inWelsh)).text).toBe('Goryrru ar ffordd gyhoeddus');
  expect(await lookUp('area/CF', inWelsh)).toEqual({ code: 'CF', text: 'Cardiff' });
});

test("a scheme lists none of another scheme's covers", async () => {
  const optional = async (scheme: string) =>
    JSON.stringify((await client(tarn).get(`/content/${scheme}/optional`)).body);
  expect(await optional('annual')).toContain('legal_expenses');
  expect(await optional('driveaway')).toContain('breakdown');
  expect(await optional('driveaway')).not.toContain('legal_expenses');
});

test.each([
  ['annual', {}, 'You can cancel at any time', 'you cannot cancel'],
  ['driveaway', {}, 'You can cancel within 2 days of the start of cover,', '14 days'],
  ['driveaway', inWelsh, "o fewn 2 ddiwrnod i ddechrau'r yswiriant,", '14 diwrnod'],
])('the documents of %s state its own cancellation rule', async (scheme, headers, rule, other) => {
  const { wordingVersion } = server.services.brands.forHost(tarn).products.get(scheme)!.definition
    .settings;
  const path = `/content/${scheme}/${wordingVersion}/documents/carnedd.ipid.html`;
  const { body } = await client(tarn, undefined, headers).get(path);
  expect(body).toContain(rule);
  expect(body).not.toContain(other);
});

test('the upgrade of driveaway cover that has been bought starts as that ends', async () => {
  const owner = await customer(tarn, 'follow.on@example.com', 'driveaway');
  const { body } = await owner.get(`/api/policies/${owner.policyId}`);
  expect(body.policyDetail).toMatchObject({
    expiredAt: '2026-12-06T00:00:00.000Z',
    autoRenewalEnabled: false,
  });
  expect(body.upsellProposal).toMatchObject({
    schemeCode: 'annual',
    quote: { startDate: '2026-12-06' },
  });
});
