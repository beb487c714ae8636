import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { car, pricedProposal } from '../../support/api-client.ts';
import { policyCalls, policyholder } from '../../support/policy.ts';
import { buy, reachCheckout, returnPaths, setUpMandate, stepsFor } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.close());

const fordPlate = car('vrn', 'FD68 FST');
const ford = car('vehicle', {
  specification: { vehicleCode: 'FORD-FIESTA-1-25-ZETEC', year: 2018 },
});
const plateOverride = { note: 'Seen the V778: the plate moved last week' };
const refused = {
  status: 422,
  body: { code: 'plate-mismatch', errors: [{ path: 'vrn', code: 'otherCar' }] },
};

test("a quote cannot have another car's plate, whichever of the two changes", async () => {
  const proposal = await pricedProposal(await server.visitor());
  const reply = await proposal.change(fordPlate);
  expect(reply).toMatchObject(refused);
  expect(reply.body.errors[0].message).toMatch(/Ford Fiesta.*Volvo XC40/);
  expect(await proposal.change(ford)).toMatchObject(refused);
  expect((await proposal.read()).revision).toBe(proposal.first.revision);
  expect((await proposal.change(fordPlate, ford)).status).toBe(200);
});

test.each([
  ['that the register does not know', 'NF20 CAR'],
  ['while the register is down', 'ER50 RRR'],
  ['of the same model in another year', 'KM19 TRM'],
])('a plate %s blocks nothing', async (_what, plate) => {
  const client = await server.user(`${plate.slice(0, 2)}@example.com`);
  const proposal = await pricedProposal(client, (answers) => {
    delete answers['contact-details'];
    answers['your-car'].vrn = plate;
  });
  expect((await buy(client, proposal, 'CARD')).policyId).toBeDefined();
});

test('a pair that no save compared is refused with the terms, until staff vouch for it', async () => {
  const client = await server.user('loaded@example.com');
  const proposal = await pricedProposal(client, (answers) => delete answers['contact-details']);
  await server.db.execute(sql`update proposals
    set state = jsonb_set(state, '{disclosure,asset,vrn}', '"FD68FST"') where proposal_code = ${proposal.code}`);
  expect(await stepsFor(client, proposal).terms()).toMatchObject(refused);
  expect((await client.patch(proposal.path, { plateOverride })).status).toBe(403);
  const admin = await server.admin(client.userId);
  expect((await admin.patch(proposal.path, { plateOverride: { note: ' ' } })).status).toBe(400);
  expect((await admin.patch(proposal.path, { plateOverride })).status).toBe(200);
  expect((await stepsFor(client, proposal).terms()).status).toBe(204);
  expect(await proposal.change(car('vrn', 'EV75 NEW'))).toMatchObject(refused);
});

test('terms that were accepted with no comparison sell nothing on the wrong plate', async () => {
  const client = await server.user('accepted@example.com');
  const proposal = await pricedProposal(client, (answers) => delete answers['contact-details']);
  await reachCheckout(client, proposal);
  await setUpMandate(client, proposal);
  await server.db.execute(sql`update proposals
    set state = jsonb_set(state, '{disclosure,asset,vrn}', '"FD68FST"') where proposal_code = ${proposal.code}`);
  const { revision } = await proposal.read();
  await server.db.execute(sql`update proposals
    set terms = terms - 'plateCompared' || jsonb_build_object('revision', ${revision}::text)
    where proposal_code = ${proposal.code}`);
  expect((await client.get(`${proposal.path}/checkout`)).body.outstandingSteps).toEqual([]);
  expect([
    await client.post(`/api/stripe/checkout/proposal/${proposal.code}`, returnPaths),
    await client.post(`${proposal.path}/bind`, { method: 'DIRECT_DEBIT' }),
  ]).toMatchObject([refused, refused]);
});

test('a change is compared too, and staff override it with a note that is audited', async () => {
  const sam = await policyholder(server.url);
  const admin = await server.admin((await server.user(sam.email)).userId);
  const staff = policyCalls(admin, sam.policyId);
  expect([await sam.adjust(fordPlate), await staff.adjust(fordPlate)]).toMatchObject([
    refused,
    refused,
  ]);
  const request = { adjustmentType: 'MTA', changes: [fordPlate], plateOverride };
  expect((await sam.draw(request)).status).toBe(403);
  expect((await staff.commit((await staff.draw(request)).body)).body.confirmed).toBe(true);
  expect((await sam.change(car('annualMileage', 9000))).confirmed).toBe(true);
  const { rows } = await server.connection.executeSql(
    `select changes from audit_entries where action = 'plateOverridden' and subject_id = '${sam.policyId}'`,
  );
  expect(JSON.stringify(rows)).toContain(plateOverride.note);
});

test('so is an edit of a renewal', async () => {
  const ann = await policyholder(server.url, undefined, { email: 'ann@example.com' });
  await server.anyone.post('/sandbox/clock', { now: '2027-11-10T12:00:00Z' });
  const { rows } = await server.connection.executeSql(
    `select proposal_code from proposals where source_policy_id = '${ann.policyId}'`,
  );
  const path = `/api/proposals/${(rows as any[])[0].proposal_code}`;
  expect(await ann.client.patch(path, { changes: [fordPlate] })).toMatchObject(refused);
}, 120_000);
