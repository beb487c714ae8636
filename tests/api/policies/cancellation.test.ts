import { afterEach, expect, test, vi } from 'vitest';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
afterEach(() => server.close());

/** £50 a month from 1 March 2027, unless it starts later. The clock is then moved to `now`. */
async function start(now: string, product = {}, startDate = '2027-03-01') {
  server = await startTestServer({ now: '2027-03-01T09:00:00Z', config: flatTariff([], product) });
  const sam = await policyholder(
    server.url,
    (answers) => (answers['start-date'].startDate = startDate),
  );
  await server.setNow(now);
  return sam;
}

const refusal = ({ status, body }) => `${status} ${body.code}`;
const statusOf = async (sam) => (await sam.read()).policyDetail.policyStatus;
const legal = { changeType: 'ADD_COVER', coverCode: 'legal_expenses' };
const coolingOff = { cancellation: { rule: 'CoolingOff', start: 'Bind', days: 14 } };

test('the refund is shown first, and cover ends only on confirming', async () => {
  const sam = await start('2027-03-22T09:00:00Z');
  const { body: drawn } = await sam.cancel({ reason: 'Other|Moving abroad' });
  expect([drawn.amountDue, drawn.deferred, await statusOf(sam)]).toEqual([-1613, false, 'ACTIVE']);
  const { adjustment, ...beside } = drawn;
  expect(adjustment).toEqual(beside);
  await sam.commit(drawn);
  expect(await sam.read()).toMatchObject({
    policyDetail: { policyStatus: 'CANCELLED', renewalStopped: true },
  });
  expect((await sam.client.get(`/api/policies/${sam.policyId}/history`)).body[0]).toMatchObject({
    type: 'CAN',
    reason: 'Other: Moving abroad',
  });
  await vi.waitFor(async () => {
    expect((await server.anyone.get('/sandbox/inbox')).body).toContainEqual(
      expect.objectContaining({ text: expect.stringMatching(/22 March 2027[^]*£16\.13 back/) }),
    );
  }, 30_000);
});

test('a deferred cancellation leaves the policy active, but past changing, until its day', async () => {
  const sam = await start('2027-03-22T09:00:00Z');
  const creditFrom = async (effectiveAt) => (await sam.cancel({ effectiveAt })).body.amountDue;
  // 2 days of March; nothing, as April is never billed; 20 days of April; and a past day is today.
  const days = ['2027-03-30', '2027-04-01', '2027-04-10T23:30:00Z', '2027-03-02'];
  expect(await Promise.all(days.map(creditFrom))).toEqual([-323, 0, -3333, -1613]);

  await sam.commit((await sam.cancel({ effectiveAt: '2027-04-21' })).body);
  const { policyDetail, management, cancellation } = await sam.read();
  expect(policyDetail).toMatchObject({
    policyStatus: 'ACTIVE',
    terminatedAt: '2027-04-20T23:00:00.000Z',
  });
  expect([management, cancellation, refusal(await sam.cancel())]).toEqual([
    undefined,
    undefined,
    '409 policy-ended',
  ]);
  const { location } = (
    await sam.client.get(`/api/documents/policy/${sam.policyId}/policy-certificate`)
  ).body;
  expect(await (await fetch(location)).text()).toMatch(/23:59[^<]*20 April 2027/);
  await server.setNow('2027-04-20T23:00:00Z');
  expect(await statusOf(sam)).toBe('CANCELLED');
});

test('a reason or date that will not do is named', async () => {
  const sam = await start('2027-03-22T09:00:00Z');
  for (const request of [
    { reason: 'Whim' },
    { reason: undefined },
    { effectiveAt: '2027-04-22' },
    { effectiveAt: '2027-02-30' },
    { effectiveAt: '0000-01-01T00:00:00Z' },
    { effectiveAt: '9999-12-31T23:59:59-23:59' },
    { changes: [legal] },
  ]) {
    const { status, body } = await sam.cancel(request);
    expect([status, body.errors[0].path]).toEqual([422, Object.keys(request)[0]]);
  }
});

test('before the start it is not taken up: all that was paid is due back, and nothing stays charged', async () => {
  const sam = await start('2027-03-02T09:00:00Z', {}, '2027-03-20');
  await sam.change(legal);
  // Keeps the refund from going out before the balance is read.
  await server.anyone.post('/sandbox/faults', { provider: 'stripe', fault: 'down' });
  const { body } = await sam.commit((await sam.cancel()).body);
  expect([body.amountDue, body.availableBalance, await statusOf(sam)]).toEqual([
    -5000,
    5000,
    'NTU',
  ]);
  expect(
    (await sam.client.get(`/api/documents/policy/${sam.policyId}/policy-certificate`)).status,
  ).toBe(404);
});

test('CoolingOff cancels back to the start within its days, and not after', async () => {
  const sam = await start('2027-03-15T09:00:00Z', coolingOff);
  expect([refusal(await sam.cancel()), (await sam.read()).cancellation]).toEqual([
    '409 cannot-cancel',
    undefined,
  ]);
  await server.setNow('2027-03-14T09:00:00Z');
  const { body } = await sam.commit((await sam.cancel({ effectiveAt: '2027-03-20' })).body);
  const { policyDetail } = await sam.read();
  expect([body.amountDue, policyDetail.policyStatus, policyDetail.terminatedAt]).toEqual([
    -5000,
    'VOIDED',
    policyDetail.inceptedAt,
  ]);
});

test('CoolingOff sends a policy with a claim to support, even one made since the cancellation was drawn up', async () => {
  const sam = await start('2027-03-05T09:00:00Z', coolingOff);
  const { body: drawn } = await sam.cancel();
  await server.connection.executeSql(
    `insert into claims (claim_reference, policy_id, status, claim_type, insured_name, occurred_date, created_at)
     values ('C1', $1, 'PENDING', 'Accident', 'Sam Tarrow', '2027-03-04', now())`,
    [sam.policyId],
  );
  expect([refusal(await sam.cancel()), refusal(await sam.commit(drawn))]).toEqual([
    '409 has-claim',
    '409 has-claim',
  ]);
  expect((await sam.read()).cancellation.blockedByClaim).toBe(true);
});
