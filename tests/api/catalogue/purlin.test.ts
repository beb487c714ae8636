// The van brand, which is configuration alone.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { slotsOf } from '#authoring/wording/slots.ts';
import { keyOf, textsOf } from '#authoring/wording/texts.ts';
import { inspectConfiguration } from '#config/load.ts';
import { packagePath } from '#config/package-root.ts';
import { textOf } from '../../support/documents.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const car = /(?<!\p{L})(cars?|gar|char|nghar|ceir)(?!\p{L})/iu;

async function call(url: string, payload?: object, more = {}, write: 'POST' | 'PATCH' = 'POST') {
  const headers = { host: 'purlin.localhost', ...more };
  const reply = await server.app.inject({
    method: payload ? write : 'GET',
    url,
    headers,
    payload,
  });
  expect(reply.statusCode, reply.body).toBeLessThan(300);
  return String(reply.headers['content-type']).includes('json') ? reply.json() : reply.body;
}

async function documentsOf(example: string) {
  const email = `${example}@example.com`;
  const { policyId } = await call('/sandbox/policies', { email, example });
  const { accessToken } = await call('/sandbox/users', { email });
  const owner = { authorization: `Bearer ${accessToken}` };
  const documents: Record<string, string> = {};
  for (const { docId } of await call(`/api/documents/policy/${policyId}`, undefined, owner)) {
    const { location } = await call(`/api/documents/policy/${policyId}/${docId}`, undefined, owner);
    const { pathname, search } = new URL(location);
    documents[docId] = textOf(await call(pathname + search));
  }
  return documents;
}

test("a company's documents name it, its main driver, its use and its limits", async () => {
  const documents = await documentsOf('company');
  const { 'policy-certificate': certificate, 'policy-schedule': schedule } = documents;
  expect(certificate).toContain('Name of policyholder Thackray Parcels Ltd');
  expect(certificate).toContain('entitled to drive Imran Thackray');
  expect(certificate).toContain('Carrying goods for hire and reward.');
  expect(certificate).not.toMatch(/not cover[^.]*goods/);
  expect(schedule).toContain('Thackray Parcels Ltd Unit 3, Canal Yard');
  expect(schedule).toContain('Imran Thackray Main driver');
  expect(schedule).toContain('Goods in transit, up to £10,000');
  expect(documents['goods-wording']).toContain('up to £10,000 for one load');
  expect(Object.values(documents).join()).not.toMatch(car);
});

test("a sole trader's are in their own name, with the limit that their tools bring", async () => {
  const documents = await documentsOf('standard');
  expect(documents['policy-certificate']).toContain('Name of policyholder Imran Thackray');
  expect(documents['policy-certificate']).toContain('not cover carrying goods for hire and reward');
  // £2,349.99, rounded up to the next £250.
  expect(documents['policy-schedule']).toContain('Tools, up to £2,500');
});

test("a company's Direct Debit is offered in its name", async () => {
  const { accessToken } = await call('/sandbox/users', { email: 'payer@example.com' });
  const buyer = { authorization: `Bearer ${accessToken}` };
  const { proposalCode } = await call('/api/proposals', { schemeCode: 'van' }, buyer);
  const changes = Object.entries({ businessType: 'Company', companyName: 'Oak Ltd' }).map(
    ([path, value]) => ({
      changeType: 'PROFILE_DISCLOSURE_CHANGE',
      profileCode: 'p0',
      update: { path, value },
    }),
  );
  await call(`/api/proposals/${proposalCode}`, { changes }, buyer, 'PATCH');
  const flow = await call('/api/goCardless/flows', { proposalCode, successUrl: '/' }, buyer);
  expect(await call(new URL(flow.redirectUrl).pathname)).toContain('value="Oak Ltd"');
});

test('so is one that is set up after the policy was bought', async () => {
  const email = 'later@example.com';
  await call('/sandbox/policies', { email, example: 'company' });
  const owner = {
    authorization: `Bearer ${(await call('/sandbox/users', { email })).accessToken}`,
  };
  const [{ accountId }] = await call('/api/customerAccounts', undefined, owner);
  const flow = await call('/api/goCardless/flows', { accountId, successUrl: '/' }, owner);
  expect(await call(new URL(flow.redirectUrl).pathname)).toContain('value="Thackray Parcels Ltd"');
});

test('the sandbox offers its plates, and finds each in its catalogue', async () => {
  const { plates } = await call('/sandbox/samples');
  const { accessToken } = await call('/api/session', {});
  const visitor = { authorization: `Bearer ${accessToken}` };
  const models = [];
  for (const { value } of plates.slice(0, -1)) {
    const [found] = await call(
      `/api/lookup/vehicles/vehicles/vrn?vrn=${encodeURIComponent(value)}`,
      undefined,
      visitor,
    );
    models.push(found.model);
  }
  expect(models).toEqual(['Transit Custom', 'Vivaro', 'Sprinter', 'Transit']);
});

test.each(['en', 'cy'])('no text or address in %s says car', async (language) => {
  const { drafts } = await inspectConfiguration(packagePath('product-config'));
  const brand = drafts.find(({ id }) => id === 'purlin')!;
  const slots = slotsOf(brand);
  const declared = new Set(slots.map(keyOf));
  // The base still has words for the options and covers that this brand removes.
  const isShown = ({ path }) => {
    if (/^(options|levels)$/.test(path[4])) return declared.has(keyOf({ path }));
    if (path[1] === 'covers') return declared.has(keyOf({ path: path.slice(0, 3) }));
    return !path[1].startsWith('covers/') || declared.has(keyOf({ path }));
  };
  const texts = [...textsOf(brand, language).values()]
    .filter(isShown)
    .flatMap(({ sentences }) =>
      sentences.map(({ words }) => words.replace(/\{[{%].*?[%}]\}/g, '')),
    );
  const { sections, settings } = brand.schemes[0];
  const addresses = [
    ...sections.flatMap(({ id, inputs }) => [id, ...inputs.map(({ name }) => name)]),
    ...[...settings.management!.sections, ...settings.documents!].map(({ id }) => id),
    ...slots.flatMap(({ path }) => (path[0] === 'content' ? path[1] : [])),
  ].map((name) => name.replace(/[A-Z]/g, '-$&'));
  expect(texts.length).toBeGreaterThan(1000);
  expect([...texts, ...addresses].filter((words) => car.test(words))).toEqual([]);
});
