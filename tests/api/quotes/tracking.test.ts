import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { campaignVisits } from '#server/quotes/tracking/tables.ts';
import { pricedProposal, startProposal, type ApiClient } from '../../support/api-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;

beforeAll(async () => {
  server = await startTestServer();
  sam = await server.visitor();
});
afterAll(() => server.close());

const values = { utm_source: 'newsletter', utm_asset_id: '42' };
const stored = ({ code }) =>
  server.db.select().from(campaignVisits).where(eq(campaignVisits.proposalCode, code));
const impression = (client, { code }) =>
  client.post('/api/insights/impression', {
    type: 'proposal',
    values,
    tags: { proposalCode: code },
  });

describe('campaign values', () => {
  test('are stored from both calls, and go when the quote is deleted', async () => {
    const proposal = await startProposal(sam);
    expect((await sam.post(`${proposal.path}/tracking`, { values })).status).toBe(204);
    expect((await impression(sam, proposal)).status).toBe(204);
    expect(await stored(proposal)).toMatchObject([
      { kind: 'TRACKING', parameters: values },
      { kind: 'IMPRESSION', parameters: values },
    ]);
    await sam.delete(proposal.path);
    expect(await stored(proposal)).toEqual([]);
  });

  test.each([
    ['another key', { gclid: 'x' }],
    ['a value of 201 characters', { utm_term: 'x'.repeat(201) }],
    ['a NUL', { utm_term: 'a\u0000b' }],
    ['nothing', {}],
  ])('with %s are refused', async (_name, bad) => {
    const proposal = await startProposal(sam);
    expect((await sam.post(`${proposal.path}/tracking`, { values: bad })).status).toBe(400);
    expect(await stored(proposal)).toEqual([]);
  });

  test("cannot be put on someone else's proposal", async () => {
    const [proposal, stranger] = [await startProposal(sam), await server.visitor()];
    expect((await stranger.post(`${proposal.path}/tracking`, { values })).status).toBe(404);
    expect((await impression(stranger, proposal)).status).toBe(404);
  });

  test('stop at fifty for a proposal', async () => {
    const proposal = await startProposal(sam);
    for (let count = 0; count < 50; count++) await impression(sam, proposal);
    expect((await impression(sam, proposal)).body.code).toBe('tracking-limit');
    expect(await stored(proposal)).toHaveLength(50);
  });
});

describe("a link's values", () => {
  const create = (data) => sam.post('/api/proposals', { schemeCode: 'subscription', data });

  test('are kept through later changes, with the row that a code names', async () => {
    const data = { dealer: 'lds01', orderNumber: 'A-77' };
    const { first } = await pricedProposal(sam, undefined, 'standard', { data });
    expect(first.passthrough).toEqual(data);
    expect(first.lookupData).toEqual({
      dealer: { code: 'LDS01', text: 'Aire Valley Cars (Leeds)' },
    });
  });

  test('keep a code that names no row, unresolved', async () => {
    const { status, body } = await create({ dealer: 'GONE1' });
    expect([status, body.passthrough, body.lookupData]).toEqual([
      201,
      { dealer: 'GONE1' },
      undefined,
    ]);
  });

  test.each([
    [{ salesperson: 'Jo' }, 'unknown'],
    [{ orderNumber: 'x'.repeat(101) }, 'invalidPassthrough'],
    [{ dealer: { code: 'LDS01', text: 'Made up' } }, 'invalidPassthrough'],
  ])('are refused when not listed or not short text: %#', async (data, code) => {
    const { status, body } = await create(data);
    expect([status, body.errors]).toMatchObject([422, [{ path: Object.keys(data)[0], code }]]);
  });
});
