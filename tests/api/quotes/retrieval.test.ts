import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { proposals } from '#server/quotes/proposals/tables.ts';
import { apiClient, person, pricedProposal, startProposal } from '../../support/api-client.ts';
import { buy, setUpMandate } from '../../support/purchase.ts';
import { withUpsell } from '../../support/sales-config.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer()));
afterEach(async () => {
  vi.useRealTimers();
  await server.close();
});

async function restart(options) {
  await server.close();
  server = await startTestServer({ keepData: true, ...options });
}

const home = { line1: '1 Fennel Row', postalCode: 'M1 1AE' };
const born = '1970-01-15';

async function savedQuote(given?) {
  const owner = given ?? (await server.visitor());
  const proposal = await pricedProposal(owner, (answers) => {
    Object.assign(answers['about-you'], { dateOfBirth: born, address: home });
    if (owner.userId) delete answers['contact-details'];
  });
  const { externalReference } = proposal.first;
  return {
    ...proposal,
    owner,
    details: { externalReference, dateOfBirth: born, postalCode: 'M1 1AE' },
  };
}

const retrieve = (details, client = server.anyone) =>
  client.post('/api/session/back-book', details);
const retrievedBy = async (details) =>
  apiClient(server.url, (await retrieve(details)).body.accessToken);
const codesOf = async (client) =>
  (await client.get('/api/proposals')).body.map(({ proposalCode }) => proposalCode).sort();

describe('saving', () => {
  test('sends the reference, a link and the last day of the price', async () => {
    const { owner, path, details } = await savedQuote();
    expect((await owner.post(`${path}/retain`, { email: ' sam@example.com ' })).status).toBe(204);
    const inbox = async () => (await server.anyone.get('/sandbox/inbox')).body;
    await expect.poll(inbox, { timeout: 20_000 }).toHaveLength(1);
    const [{ to, text }] = await inbox();
    expect(to).toBe('sam@example.com');
    expect(text).toContain(`${server.url}/retrieve/${details.externalReference}`);
    expect(text).toContain('until the end of 1 December 2026');
    expect(text).not.toMatch(/1970|M1 1AE/);
  });

  test('mails a reference only if it is a short code', async () => {
    const externalReference = 'Call 07700 900123 now';
    const { owner, path, read } = await savedQuote();
    const refused = await owner.post('/api/proposals', {
      schemeCode: 'subscription',
      externalReference,
    });
    expect(refused.body).toMatchObject({ status: 400, errors: [{ path: 'externalReference' }] });

    await server.db.update(proposals).set({ externalReference });
    await owner.post(`${path}/retain`, { email: 'sam@example.com' });
    const [{ text }] = (await server.anyone.get('/sandbox/inbox')).body;
    expect(text).not.toContain('900123');
    expect(text).toContain(`/retrieve/${(await read()).externalReference}`);
  });

  test('names what retrieving would still need', async () => {
    const owner = await server.visitor();
    const { path, change } = await startProposal(owner);
    const retain = () => owner.post(`${path}/retain`, { email: 'sam@example.com' });
    expect((await retain()).body).toMatchObject({
      status: 409,
      code: 'not-retrievable',
      detail: expect.stringContaining('date of birth and postcode'),
    });
    await change(person('dateOfBirth', born));
    expect((await retain()).body.detail).toContain("policyholder's postcode.");
    await change(person('address', home));
    expect((await retain()).status).toBe(204);
  });

  test("refuses a bad address, and a stranger's quote", async () => {
    const { owner, path } = await savedQuote();
    expect((await owner.post(`${path}/retain`, { email: 'sam@' })).body).toMatchObject({
      status: 422,
      errors: [{ path: 'email', message: 'Please enter a valid email address' }],
    });
    const stranger = await server.visitor();
    expect((await stranger.post(`${path}/retain`, { email: 'sam@example.com' })).status).toBe(404);
  });

  test('writes to one inbox five times an hour, whoever asks and however it is spelt', async () => {
    const [first, second] = [await savedQuote(), await savedQuote()];
    const save = ({ owner, path }, email) => owner.post(`${path}/retain`, { email });
    for (const name of ['sam', 'SAM', 's.am', 'sam+1', 'sam+2']) {
      expect((await save(first, `${name}@example.com`)).status).toBe(204);
    }
    expect((await save(second, 'sam@example.com')).status).toBe(429);
    expect((await save(second, 'kit@example.com')).status).toBe(204);
  });
});

describe('retrieving', () => {
  test('forgives the case and spacing of the reference and postcode', async () => {
    const { details, code } = await savedQuote();
    const externalReference = ` ${details.externalReference.toLowerCase().replace('-', '\u00a0– ')}`;
    const finder = await retrievedBy({
      ...details,
      externalReference,
      postalCode: 'm1 1\u00a0ae',
      brand: 'halden',
    });
    const query = new URLSearchParams({ externalReference }).toString();
    expect((await finder.get(`/api/proposals?${query}`)).body).toMatchObject([
      { proposalCode: code },
    ]);
  });

  test("reaches that quote, and none of its owner's other quotes or ways to pay", async () => {
    const saved = await savedQuote();
    const other = await savedQuote(saved.owner);
    await setUpMandate(saved.owner, saved);
    const finder = await retrievedBy(saved.details);
    expect(await codesOf(finder)).toEqual([saved.code]);
    expect((await finder.get(other.path)).status).toBe(404);
    expect((await finder.get('/api/goCardless/mandates')).body).toEqual([]);
    expect((await saved.owner.get('/api/goCardless/mandates')).body).toHaveLength(1);
    expect((await finder.patch(saved.path, { changes: [person('firstName', 'Kit')] })).status).toBe(
      200,
    );
    expect((await saved.read()).quote.insuredProfiles[0].firstName).toBe('Kit');
  });

  test('keeps the quotes of a visitor who sends their token', async () => {
    const saved = await savedQuote();
    const finder = await server.visitor();
    const own = await startProposal(finder);
    expect((await retrieve(saved.details, finder)).body.accessToken).toBe(finder.token);
    expect(await codesOf(finder)).toEqual([own.code, saved.code].sort());
  });

  test('every failure looks the same, but that the right details are told of a purchase', async () => {
    const saved = await savedQuote();
    const { details } = saved;
    const wrongParts = [
      { externalReference: 'ZZZZ-ZZZZ' },
      { externalReference: '\u0001' },
      { dateOfBirth: '1970-01-14' },
      { dateOfBirth: '' },
      { postalCode: 'M1 1AF' },
      { postalCode: 'nowhere' },
      { brand: 'other' },
      { backBookId: 'renewals' },
      { backBookId: 'unknown' },
    ];
    const replies = await Promise.all(
      wrongParts.map((wrong) => retrieve({ ...details, ...wrong })),
    );
    expect((await buy(await retrievedBy(details), saved)).status).toBe('POLICY');
    replies.push(await retrieve({ ...details, postalCode: 'M1 1AF' }));
    expect((await retrieve(details)).body).toMatchObject({
      status: 401,
      code: 'retrieval-failed',
      errors: [{ code: 'alreadyBought' }],
    });
    expect(replies[0].body).toMatchObject({ status: 401, code: 'retrieval-failed' });
    for (const { body } of replies) expect(body).toEqual(replies[0].body);
  });

  test("tells apart two people who share a partner's reference", async () => {
    for (const dateOfBirth of ['1990-07-01', born]) {
      const proposal = await startProposal(await server.visitor(), {
        externalReference: 'dealer/7',
      });
      await proposal.change(person('dateOfBirth', dateOfBirth), person('address', home));
    }
    const finder = await retrievedBy({
      externalReference: 'DEALER/7',
      dateOfBirth: '1990-07-01',
      postalCode: 'M11AE',
    });
    const { body } = await finder.get('/api/proposals');
    expect(body.map(({ quote }) => quote.insuredProfiles[0].data.dateOfBirth)).toEqual([
      '1990-07-01',
    ]);
  });

  test("reaches the quote's upgrade once that is taken up", async () => {
    await restart({ config: withUpsell() });
    const saved = await savedQuote();
    const finder = await retrievedBy(saved.details);
    const { body: upgrade } = await finder.post(`${saved.path}/upgrade`);
    expect(await codesOf(finder)).toEqual([saved.code, String(upgrade.proposalCode)].sort());
  });

  test('finds the address by its role', async () => {
    await restart({
      config: {
        'halden/sections/about-you.json': {
          inputs: [{ name: 'postal', type: 'address', meta: { override: true } }],
        },
        'halden/wording/en/sections/about-you.json': {
          questions: { postal: { label: 'Post to' } },
        },
        'halden/product.json': { roles: { address: 'postal' } },
      },
    });
    const proposal = await startProposal(await server.visitor(), { externalReference: 'R1' });
    const postal = { ...home, postalCode: 'LS1 4AP' };
    await proposal.change(
      person('dateOfBirth', born),
      person('address', home),
      person('postal', postal),
    );
    const details = { externalReference: 'R1', dateOfBirth: born };
    expect((await retrieve({ ...details, postalCode: 'M1 1AE' })).status).toBe(401);
    expect((await retrieve({ ...details, postalCode: 'LS1 4AP' })).status).toBe(200);
  });
});

describe('signing in afterwards', () => {
  const merge = (user, { code }, { token }) =>
    user.post('/api/proposals/merge', { proposalCode: code, sourceAccessToken: token });

  test('moves the quote into the account, and out of reach of the sessions that had it', async () => {
    const saved = await savedQuote();
    const finder = await retrievedBy(saved.details);
    const user = await server.user('sam@example.com');
    expect((await merge(user, saved, finder)).status).toBe(200);
    expect(await codesOf(user)).toEqual([saved.code]);
    expect(await codesOf(finder)).toEqual([]);
    expect(await codesOf(await retrievedBy(saved.details))).toEqual([saved.code]);
  });

  test("leaves a user's quote with them", async () => {
    const saved = await savedQuote(await server.user('sam@example.com'));
    const finder = await retrievedBy(saved.details);
    expect((await merge(await server.user('kit@example.com'), saved, finder)).status).toBe(404);
    expect(await codesOf(saved.owner)).toEqual([saved.code]);
  });
});

describe('limits', () => {
  const from = (address) => apiClient(server.url, undefined, { 'x-forwarded-for': address });
  const guess = (number) => ({
    externalReference: `R${number}`,
    dateOfBirth: born,
    postalCode: 'M1 1AE',
  });
  const times = (count, call) => Promise.all(Array.from({ length: count }, (_, at) => call(at)));
  const countOf = (replies, wanted) => replies.filter(({ status }) => status === wanted).length;

  test('ten failures close a reference for a real hour, through a restart', async () => {
    const { details } = await savedQuote();
    expect(countOf(await times(12, () => retrieve(details)), 200)).toBe(12);
    const replies = await times(14, (at) =>
      retrieve({
        ...details,
        externalReference: details.externalReference + '-'.repeat(at),
        postalCode: 'M1 1AF',
      }),
    );
    expect([countOf(replies, 401), countOf(replies, 429)]).toEqual([10, 4]);

    await restart({ now: '2026-12-03T12:00:00Z' });
    const { status, headers } = await retrieve(details);
    expect(status).toBe(429);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(3400);
    expect(Number(headers.get('retry-after'))).toBeLessThanOrEqual(3600);
    expect((await retrieve(guess(1))).status).toBe(401);

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_601_000, shouldAdvanceTime: true });
    expect((await retrieve(details)).status).toBe(200);
  });

  test('fifty failures stop a client, whatever address it claims', async () => {
    const replies = await times(52, (at) => retrieve(guess(at), from(`192.0.2.${at}`)));
    expect([countOf(replies, 401), countOf(replies, 429)]).toEqual([50, 2]);
  });

  test('behind a named proxy, each client has its own allowance', async () => {
    await restart({ settings: { COVERFORM_PROXIES: '127.0.0.1' } });
    await times(50, (at) => retrieve(guess(at), from(`2001:db8::${at}`)));
    expect((await retrieve(guess(99), from('2001:db8:0:0:1:2:3:4'))).status).toBe(429);
    expect((await retrieve(guess(99), from('2001:db8:0:1::1'))).status).toBe(401);
  });
});

test('a quote in an account is deleted or readdressed only by its owner', async () => {
  const { owner, path, details } = await savedQuote(await server.user('owner@example.com'));
  const holder = await retrievedBy(details);
  const readdress = { changes: [person('email', 'another@example.com')] };
  for (const reply of [await holder.delete(path), await holder.patch(path, readdress)]) {
    expect(reply).toMatchObject({ status: 403, body: { code: 'owner-required' } });
  }
  expect((await holder.patch(path, { changes: [person('firstName', 'Al')] })).status).toBe(200);
  expect((await owner.delete(path)).status).toBe(204);
});
