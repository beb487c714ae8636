import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  apiClient,
  car,
  changesFor,
  person,
  pricedProposal,
  readExample,
  startProposal,
} from '../../support/api-client.ts';
import { exampleOn, newPartner } from '../../support/partners.ts';
import { policyholder } from '../../support/policy.ts';
import { referralConfig } from '../../support/referrals.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let working: Awaited<ReturnType<typeof stopAfterEmployment>>;
let retired: typeof working;

async function read(query = '') {
  const staff = await server.user('author@example.com', ['access:impersonate', 'access:dashboard']);
  const path = `/api/admin/business/funnels?from=2026-12-01&to=2026-12-31${query}`;
  return (await staff.get(path)).body;
}

const stopsIn = ({ sections }) =>
  Object.fromEntries(
    sections
      .flatMap(({ questions }) => questions)
      .filter(({ stopped }) => stopped > 0)
      .map(({ id, stopped }) => [id, stopped]),
  );

const rulesIn = ({ rules }) =>
  rules
    .filter(({ quotes }) => quotes > 0)
    .map(({ id, quotes, declines }) => [id, quotes, declines]);

async function stopAfterEmployment(employmentStatus: string) {
  const { answers } = readExample();
  const { occupation: _o, industry: _i, hasClaims: _c, ...rest } = answers['about-you'];
  const client = await server.visitor();
  const proposal = await startProposal(client);
  const given = {
    'before-we-begin': answers['before-we-begin'],
    'your-car': answers['your-car'],
    'about-you': { ...rest, employmentStatus },
  };
  expect((await proposal.change(...changesFor(given))).status).toBe(200);
  return { path: proposal.path, token: client.token };
}

const driving = async (miles: number) =>
  pricedProposal(await server.visitor(), (answers) => (answers['your-car'].annualMileage = miles));

beforeAll(async () => {
  server = await startTestServer({ config: referralConfig() });
  working = await stopAfterEmployment('FT');
  retired = await stopAfterEmployment('RE');
  await driving(60_000);
  await (await driving(60_000)).change(car('annualMileage', 8000));
  await driving(77_777);
  await policyholder(server.url);
  const answers = exampleOn('2026-12-01');
  const partner = await newPartner(server.url, ['quotes'], { partner: 'compare' });
  await partner.post('/api/partner/quotes', { schemeCode: 'subscription', answers });
});
afterAll(() => server.close());

test('people stop at the first question that applies to them, and a partner has no part in it', async () => {
  const [funnel] = (await read()).funnels;
  expect(stopsIn(funnel)).toEqual({ 'about-you.occupation': 1, 'about-you.hasClaims': 1 });
  expect(funnel.sections.slice(1, 4)).toMatchObject([
    { title: 'Your car', reached: 6, stopped: 0 },
    { title: 'About you', reached: 6, stopped: 2 },
    { reached: 4, stopped: 0 },
  ]);
  expect(funnel.reached).toEqual({ started: 6, rated: 4, priced: 2, accepted: 1, bought: 1 });
  expect(funnel.prefilled).toBe(1);
});

test('a rule counts although the answer was then changed', async () => {
  expect(rulesIn((await read()).funnels[0])).toEqual([
    ['mileage', 2, false],
    ['ownRisk', 1, true],
  ]);
});

test("a partner's funnel has no sections", async () => {
  const [{ sections, reached }] = (await read('&partner=compare')).funnels;
  expect([sections, reached.started, reached.priced]).toEqual([[], 1, 1]);
});

test('after a release, a quote stays with the old one until it is answered under the new', async () => {
  await server.close();
  const config = {
    ...referralConfig(),
    'halden/products/subscription.json': (json) => (json.quoteValidDays = 9),
  };
  server = await startTestServer({ config, keepData: true, now: '2026-12-05T12:00:00Z' });
  const { body: moved } = await apiClient(server.url, working.token).patch(working.path, {});
  await apiClient(server.url, retired.token).patch(retired.path, {
    changes: [person('hasClaims', false)],
  });

  const { releases, funnels } = await read();
  expect(releases).toMatchObject([
    { configHash: moved.configHash, firstUsedOn: '2026-12-05', quotes: 1 },
    { firstUsedOn: '2026-12-01', lastUsedOn: '2026-12-01', quotes: 6 },
  ]);
  expect(funnels.map(stopsIn)).toEqual([
    { 'about-you.occupation': 1 },
    { 'contact-details.email': 1 },
  ]);
  const chosen = await read(`&release=${releases[1].configHash}`);
  expect(chosen.funnels).toEqual([funnels[0]]);
});

test('quotes that were stored before there was a dashboard are counted as they stand', async () => {
  const { funnels: before } = await read();
  await server.db.execute(
    sql`update proposals set started_on = null, answered_on = null, progress = null`,
  );
  await server.db.execute(sql`insert into deadlines (kind, brand, subject_id, due_at, run_at)
    values ('count-earlier-quotes', 'halden', '', '2026-01-01', '2026-01-01')`);
  const { funnels } = await read();
  const summary = (funnel) => [funnel.reached, funnel.prefilled, stopsIn(funnel)];
  expect(funnels.map(summary)).toEqual(before.map(summary));
});

test('someone who is warned of a rule and leaves is counted under it', async () => {
  const { answers } = readExample();
  const proposal = await startProposal(await server.visitor());
  await proposal.change(
    ...changesFor({ 'your-car': { ...answers['your-car'], annualMileage: 60_000 } }),
  );
  const { funnels } = await read();
  expect(rulesIn(funnels.at(-1))).toEqual([['mileage', 1, false]]);
});
