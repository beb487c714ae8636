import { afterEach, expect, test } from 'vitest';
import { confirmClaimsSettings } from '../../../src/cli/wiring/providers.ts';
import { onlineClaims, reportClaim } from '../../support/claims.ts';
import { policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
afterEach(() => server.close());

const refusal = ({ status, body }) => `${status} ${body.code}`;
const claimsOf = ({ client, policyNumber }) =>
  client.get(`/api/claims?policyNumber=${policyNumber}`);
const askForLink = ({ client, policyId }, rest = {}) =>
  client.post('/api/fnol/link', {
    policyId,
    privacyPolicyUrl: '/contact',
    callbackUrl: '/back',
    telephone: '020 7946 0100',
    email: 'help@halden.example',
    ...rest,
  });

test('once cover has started, the hosted page makes one claim and sends the browser back', async () => {
  server = await startTestServer({ config: onlineClaims });
  const sam = await policyholder(
    server.url,
    (answers) => (answers['start-date'].startDate = '2026-12-03'),
  );
  expect(refusal(await askForLink(sam))).toBe('409 cover-not-started');
  await server.setNow('2026-12-05T12:00:00Z');
  for (const name of ['callbackUrl', 'privacyPolicyUrl']) {
    const foreign = { [name]: 'https://elsewhere.example/' };
    expect(refusal(await askForLink(sam, foreign))).toBe('422 foreign-address');
  }
  const stranger = { ...sam, client: await server.user('other@example.com') };
  expect(refusal(await askForLink(stranger))).toBe('404 not-found');

  const { url } = (await askForLink(sam)).body;
  const submit = (occurredDate: string) =>
    fetch(url, {
      method: 'POST',
      body: new URLSearchParams({ claimType: 'GLASS', occurredDate }),
      redirect: 'manual',
    });
  for (const day of ['2026-12-02', '2026-12-06', '']) {
    expect(await (await submit(day)).text()).toContain('Enter a day on which you were covered');
  }
  expect((await claimsOf(sam)).body).toEqual([]);
  const replies = await Promise.all([1, 2, 3].map(() => submit('2026-12-04')));
  expect(replies.map(({ headers }) => headers.get('location'))).toEqual(
    Array(3).fill(`${server.url}/back`),
  );
  expect((await claimsOf(sam)).body).toMatchObject([
    { status: 'ACTIVE', claimType: 'GLASS', occurredDate: '2026-12-04', insuredName: 'Sam Tarrow' },
  ]);
  expect(refusal(await claimsOf(stranger))).toBe('404 not-found');
  expect(() =>
    confirmClaimsSettings({ CLAIMS_URL: 'https://claims.example' }, server.services.brands),
  ).toThrow(/^CLAIMS_API_KEY must be set.*"subscription".*\nCLAIMS_WEBHOOK_SECRET must be set/);
});

test('with the flag off there is no link, and live mode needs no claims settings', async () => {
  server = await startTestServer({
    config: { 'tarn/product.json': (product) => (product.onlineClaims = false) },
  });
  expect(refusal(await askForLink(await policyholder(server.url)))).toBe('403 online-claims-off');
  expect(() => confirmClaimsSettings({}, server.services.brands)).not.toThrow();
});

test('only a signed, whole report counts, and a late one does not move a claim back', async () => {
  server = await startTestServer();
  const sam = await policyholder(server.url);
  const report = (claim = {}, secret?: string) =>
    reportClaim(server.url, { policyId: sam.policyId, ...claim }, secret);
  expect(
    refusal(await server.anyone.post('/api/webhooks/claims', { policyId: sam.policyId })),
  ).toBe('400 invalid-signature');
  expect(refusal(await report({}, 'guess'))).toBe('400 invalid-signature');
  expect(refusal(await report({ occurredDate: '2026-02-30' }))).toBe('422 invalid-claim');
  expect(refusal(await report({ policyId: 'nobodys' }))).toBe('404 not-found');
  expect((await claimsOf(sam)).body).toEqual([]);

  const seen: string[] = [];
  for (const status of ['PENDING', 'PENDING', 'SETTLED', 'ACTIVE']) {
    expect((await report({ status })).status).toBe(204);
    seen.push((await claimsOf(sam)).body.map((claim) => claim.status).join());
  }
  expect(seen).toEqual(['PENDING', 'PENDING', 'SETTLED', 'SETTLED']);
});
