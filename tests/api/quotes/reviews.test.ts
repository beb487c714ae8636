import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiClient, car, person, pricedProposal, quote } from '../../support/api-client.ts';
import { readDocument, textOf } from '../../support/documents.ts';
import { newDriver } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import {
  mailTo,
  referralConfig,
  secret,
  standing,
  underwriterFor,
} from '../../support/referrals.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ config: referralConfig() });
});
afterAll(() => server.close());

const miles = (count: number) => car('annualMileage', count);
const codeOf = ({ status, body }) => [status, body.code];
let visitors = 0;

/** A visitor with no account, whose quote is referred for 60,000 miles unless `alter` says otherwise. */
async function referred(alter = (all): unknown => (all['your-car'].annualMileage = 60_000)) {
  const email = `visitor${(visitors += 1)}@example.com`;
  const client = await server.visitor();
  const proposal = await pricedProposal(client, (all) => {
    all['contact-details'].email = email;
    alter(all);
  });
  const { rows } = await server.connection.executeSql(
    'select owner_id from proposals where proposal_code = $1',
    [proposal.code],
  );
  return {
    ...proposal,
    client,
    ownerId: rows[0].owner_id,
    at: `proposals/${proposal.code}`,
    staff: await underwriterFor(server, rows[0].owner_id),
    ask: () => client.post(`${proposal.path}/referral`, {}),
    after: async (...changes: object[]) => standing((await proposal.change(...changes)).body),
    mail: (subject: RegExp) => mailTo(server.anyone, email, subject),
  };
}

test('a visitor asks, is accepted on terms, is mailed without the note, and buys', async () => {
  const sam = await referred();
  expect(standing(sam.first)).toEqual(['REFERRAL', 'OFFERED', undefined]);
  await Promise.all([sam.ask(), sam.ask()]);
  expect((await sam.read()).referral).toBe('WAITING');
  expect(await sam.staff.queue()).toMatchObject([
    { kind: 'quote-referred', proposalCode: sam.code },
  ]);
  expect(await sam.staff.read(sam.at)).toMatchObject({
    rules: [{ code: 'mileage' }],
    price: { lines: [{ total: 60_000 }] },
    maxLoadingPercent: 50,
    answers: expect.arrayContaining([expect.objectContaining({ after: 'Tarrow' })]),
  });

  await sam.staff.accept(sam.at, { loadingPercent: 12.5, endorsements: ['AGREED_EXCESS'] });
  const accepted = await sam.read();
  expect(standing(accepted)).toEqual(['QUOTE', 'ACCEPTED', 5625]);
  expect(accepted.quote.endorsements).toMatchObject([{ code: 'AGREED_EXCESS', excess: 500 }]);
  expect(await sam.staff.queue()).toEqual([]);
  await expect.poll(() => sam.mail(/We can cover your quote/)).toHaveLength(1);
  const [mail] = await sam.mail(/We can cover/);
  expect(mail.text).toContain(`/retrieve/${accepted.externalReference}`);
  expect(mail.text).toContain('An extra £500');
  expect(JSON.stringify([mail, accepted])).not.toContain(secret);

  const analyst = await server.admin(sam.ownerId, ['action:view-prices']);
  const [{ lines }] = (await analyst.get(`/api/admin/${sam.at}/price`)).body;
  expect(lines[0].steps.at(-1)).toMatchObject({ id: 'loading', value: 1.125, running: 67_500 });

  const { policyId } = await buy(sam.client, sam, 'CARD');
  const owner = apiClient(server.url, (await server.user(mail.to)).token);
  expect(textOf(await readDocument(owner, policyId, 'policy-schedule'))).toContain('An extra £500');
  expect(textOf(await readDocument(owner, policyId, 'ipid'))).not.toContain('working tracker');
});

test('an acceptance covers the answers that its rules read, and no others', async () => {
  const sam = await referred();
  await sam.staff.accept(sam.at, { loadingPercent: 20 });
  const [stands, refers] = [
    ['QUOTE', 'ACCEPTED', 6000],
    ['REFERRAL', 'OFFERED', undefined],
  ];
  expect(await sam.after(person('maritalStatus', 'Single'), ...newDriver())).toEqual(stands);
  expect(await sam.after(miles(400_000))).toEqual(refers);
  expect(await sam.after(miles(60_000))).toEqual(stands);
  expect(await sam.after(car('modifications', true))).toEqual(refers);
  expect((await sam.read()).quote.referralReasons).toMatchObject([{ code: 'modified' }]);
  expect(await sam.after(car('modifications', false), miles(9000))).toEqual([
    'QUOTE',
    undefined,
    5000,
  ]);
});

test('it follows a rule through facts, drivers and branches that were not needed', async () => {
  const declared = { unsatisfiedCcjs: false, unspentCriminalConvictions: false };
  const declarations = { ...declared, bankrupt: true, previouslyRefusedInsurance: false };
  const sam = await referred((all) =>
    Object.assign(all['about-you'], { dateOfBirth: '1939-12-20', declarations }),
  );
  await sam.staff.accept(sam.at);
  const statusAfter = async (...changes: object[]) => (await sam.after(...changes))[0];
  expect(await statusAfter(quote('startDate', '2026-12-10'))).toBe('QUOTE');
  expect(await statusAfter(quote('startDate', '2026-12-21'))).toBe('REFERRAL');
  expect(await statusAfter(quote('startDate', '2026-12-10'))).toBe('QUOTE');
  expect(await statusAfter(person('declarations.unsatisfiedCcjs', true))).toBe('REFERRAL');
  expect(await statusAfter(person('declarations', declarations))).toBe('QUOTE');
  expect(await statusAfter(...newDriver({ declarations }))).toBe('REFERRAL');
  expect((await sam.read()).quote.referredAnswers).toMatchObject([{ profileCode: 'p1' }]);
});

test('a decline stands while its risk does', async () => {
  const sam = await referred();
  await sam.ask();
  await sam.staff.decline(sam.at);
  expect((await sam.ask()).body).toEqual({ status: 'DECLINED' });
  expect(codeOf(await sam.staff.accept(sam.at))).toEqual([409, 'already-decided']);
  expect((await sam.after(person('maritalStatus', 'Single')))[1]).toBe('DECLINED');
  expect((await sam.after(miles(55_000)))[1]).toBe('OFFERED');
  await expect.poll(() => sam.mail(/We can't cover your quote/)).toHaveLength(1);
});

test('a declined risk is offered no review, and one with no price cannot be accepted', async () => {
  const sam = await referred();
  await sam.ask();
  expect(await sam.after(miles(77_777))).toEqual(['REFERRAL', undefined, undefined]);
  expect(await sam.staff.queue()).toEqual([]);
  expect(codeOf(await sam.ask())).toEqual([409, 'not-reviewable']);
  expect((await sam.staff.accept(sam.at)).status).toBe(409);
  await sam.change(miles(600_000));
  await sam.ask();
  expect(codeOf(await sam.staff.accept(sam.at))).toEqual([409, 'cannot-accept']);
  expect(await sam.staff.queue()).toHaveLength(1);
});

test('an authority limits the loading and the rules', async () => {
  const sam = await referred();
  const refusal = async (terms: object) => codeOf(await sam.staff.accept(sam.at, terms));
  expect(await refusal({ loadingPercent: 50.01 })).toEqual([403, 'beyond-authority']);
  expect((await refusal({ endorsements: ['NO_SUCH'] }))[0]).toBe(422);
  await sam.change(car('modifications', true));
  expect(await refusal({})).toEqual([403, 'beyond-authority']);
  const senior = await underwriterFor(server, sam.ownerId, 'action:senior');
  await senior.accept(sam.at, { loadingPercent: 100 });
  expect(standing(await sam.read())).toEqual(['QUOTE', 'ACCEPTED', 10_000]);
});

test('of two admins who decide at once, one does', async () => {
  const sam = await referred();
  await sam.ask();
  const other = await underwriterFor(server, sam.ownerId);
  const replies = await Promise.all([sam.staff.accept(sam.at), other.decline(sam.at)]);
  expect(replies.map(({ status }) => status).toSorted((one, other) => one - other)).toEqual([
    200, 409,
  ]);
  expect((await sam.read()).referral).toBe(replies[0].status === 200 ? 'ACCEPTED' : 'DECLINED');
  await expect.poll(() => sam.mail(/cover your quote/)).toHaveLength(1);
});

test('an underwriter never accepts answers that they have not seen', async () => {
  const sam = await referred();
  await sam.ask();
  const { revision } = await sam.staff.read(sam.at);
  await sam.change(miles(400_000));
  expect(codeOf(await sam.staff.accept(sam.at))).toEqual([409, 'answers-changed']);
  await sam.ask();
  expect(codeOf(await sam.staff.accept(sam.at, { revision }))).toEqual([409, 'answers-changed']);

  const seen = await sam.staff.read(sam.at);
  await Promise.all([
    sam.staff.accept(sam.at, { revision: seen.revision }),
    sam.change(miles(450_000)),
  ]);
  expect((await sam.read()).status).toBe('REFERRAL');
});

test('a review outlives its start date, and ends with its quote', async () => {
  const [late, never] = [await referred(), await referred()];
  await Promise.all([late.ask(), never.ask()]);
  await server.anyone.post('/sandbox/clock', { now: '2026-12-03T12:00:00Z' });
  await late.staff.accept(late.at, { loadingPercent: 10 });
  expect((await late.read()).status).toBe('QUOTE_EXPIRED');
  expect(await late.after(quote('startDate', '2026-12-04'))).toEqual(['QUOTE', 'ACCEPTED', 5500]);
  await expect
    .poll(async () => (await late.mail(/can cover/))[0]?.text)
    .toContain('date has passed');

  await server.anyone.post('/sandbox/clock', { now: '2027-01-01T00:00:00Z' });
  const staff = await underwriterFor(server, never.ownerId);
  expect(await staff.queue()).toEqual([]);
  expect(codeOf(await staff.accept(never.at))).toEqual([409, 'referral-lapsed']);
  await expect.poll(() => never.mail(/couldn't finish reviewing/)).toHaveLength(1);
});
