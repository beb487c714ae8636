import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import {
  apiClient,
  person,
  pricedProposal,
  startProposal,
  type ApiClient,
} from '../../support/api-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;

beforeAll(async () => {
  server = await startTestServer();
  sam = await server.visitor();
});
afterAll(() => server.close());

test.each([
  [
    'over a megabyte',
    JSON.stringify({ changes: [person('firstName', 'a'.repeat(1_000_000))] }),
    413,
    'body-too-large',
  ],
  [
    'absurdly nested',
    `{"changes":${'['.repeat(200_000)}${']'.repeat(200_000)}}`,
    400,
    'body-too-deep',
  ],
  ['cut short', '{"changes":[', 400, 'invalid-request'],
  ['empty', '', 400, 'invalid-request'],
  ['aimed at a prototype', '{"__proto__":{"applyRating":true}}', 400, 'invalid-request'],
])('a body that is %s is refused', async (_name, body, status, code) => {
  const reply = await sam.patch((await startProposal(sam)).path, body);
  expect([reply.status, reply.body.code]).toEqual([status, code]);
});

test.each([
  ['/api/insights/feedback', { type: 'bind', rating: 9, comment: 'a\u0000' }, 'comment'],
  ['/api/insights/feedback', { type: 'bind', rating: 9, tags: { page: '\ud800' } }, 'tags.page'],
  ['/api/insights/feedback', { type: 'bind', rating: 9, tags: { '\u0000': 'a' } }, 'tags'],
  [
    '/api/session/back-book',
    { externalReference: '\u0000', dateOfBirth: '1970-01-15', postalCode: 'M1 1AE' },
    'externalReference',
  ],
])('text that cannot be stored is refused by name: %s %j', async (route, body, path) => {
  const reply = await sam.post(route, body);
  expect([reply.status, reply.body.errors[0]]).toMatchObject([400, { path, code: 'storable' }]);
});

test('brackets inside a string are not nesting', async () => {
  const reply = await sam.post('/api/form/validation/about-you', {
    data: { firstName: `\\"${'['.repeat(50)}` },
  });
  expect(reply.status).toBe(200);
});

test('an overlong list gets one error, not one for each entry', async () => {
  const data = {
    hasClaims: true,
    vehicleClaimsHistory: Array.from({ length: 100_000 }, () => ({})),
  };
  const { body } = await sam.post('/api/form/validation/about-you', { data });
  expect(body.errors.map(({ code }) => code)).toEqual(['tooLong']);
});

test('a session is extended by sending its token, and an unknown token is a 401', async () => {
  expect((await sam.post('/api/session')).body.accessToken).toBe(sam.token);
  const { status, body } = await apiClient(server.url, 'made-up').get('/api/proposals');
  expect([status, body.code]).toEqual([401, 'unauthorized']);
});

test.each([
  ['/api/nothing', 404],
  ['/api/proposals/%E0%A4%A', 400],
  ['/api/proposals/a%00b', 400],
  ['/content/questions/nothing.html', 404],
  ['/brand/nothing.svg', 404],
])('%s is a problem document', async (path, status) => {
  const reply = await sam.get(path);
  expect([reply.status, reply.body.status]).toEqual([status, status]);
});

test('every cover has a page that explains it', async () => {
  const [included, optional] = await Promise.all(
    ['exposures', 'optional'].map(
      async (list) => (await server.anyone.get(`/content/subscription/${list}`)).body,
    ),
  );
  expect([included.length, optional.length]).toEqual([12, 3]);
  for (const { path } of [...included, ...optional]) {
    expect((await server.anyone.get(`/content${path}`)).body).toContain("What's covered");
  }
});

test('the OpenAPI document states who may call each route', async () => {
  const { body } = await server.anyone.get('/api/openapi.json');
  const operations = Object.values<any>(body.paths).flatMap((path) => Object.values<any>(path));
  expect(operations.filter((operation) => !operation['x-access'])).toEqual([]);
  expect(
    body.paths['/api/proposals/{proposalCode}'].patch.requestBody.content['application/json']
      .schema,
  ).toEqual({
    $ref: '#/components/schemas/ProposalUpdate',
  });
});

test('the tariff, the referral rules and rating columns reach no browser', async () => {
  const { first } = await pricedProposal(sam);
  const product = (await sam.get('/api/products/subscription')).body;
  const paths = [
    '/',
    '/api/site',
    product.validatorsUrl,
    '/api/lookup/data/occupation?searchTerm=acc',
    '/api/lookup/data/conviction/SP30',
  ];
  const replies = await Promise.all(
    paths.map(async (path) => JSON.stringify((await sam.get(path)).body)),
  );
  const assets = packagePath('dist/web/assets');
  const scripts = readdirSync(assets)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(`${assets}/${name}`, 'utf8'));
  const secrets =
    /youngestAge|worstOccupationRisk|areaRisk|riskGroup|fitnessToDrive|\b72000\b|\b0\.945\b|product-config/;
  expect(
    readFileSync(packagePath('product-config/uk-motor/tariffs/standard.json'), 'utf8'),
  ).toMatch(secrets);
  for (const text of [JSON.stringify([first, product]), ...replies, ...scripts])
    expect(secrets.exec(text)?.[0]).toBeUndefined();
});

test('the page, its scripts and the questions are compressed, and a quote is not', async () => {
  const page = await fetch(server.url, { headers: { 'accept-encoding': 'gzip' } });
  expect(page.headers.get('content-encoding')).toBe('gzip');
  const script = /src="(\/assets\/index-.+?)"/.exec(await page.text())![1];
  for (const encoding of ['br', 'gzip', 'identity']) {
    const reply = await fetch(server.url + script, { headers: { 'accept-encoding': encoding } });
    expect(reply.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(reply.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    expect(reply.headers.get('vary')).toMatch(/accept-encoding/i);
    expect(await reply.text()).toBe(readFileSync(packagePath(`dist/web${script}`), 'utf8'));
  }
  const questions = await sam.get('/api/products/subscription');
  expect(questions.headers.get('content-encoding')).toMatch(/br|gzip/);
  const quote = await sam.get((await pricedProposal(sam)).path);
  expect(quote.headers.get('content-encoding')).toBeNull();
});
