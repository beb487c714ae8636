import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  car,
  changesFor,
  person,
  pricedProposal,
  readExample,
  startProposal,
} from '../../support/api-client.ts';
import { newDriver, policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: Awaited<ReturnType<typeof policyholder>>;
beforeAll(async () => {
  server = await startTestServer();
  sam = await policyholder(server.url);
});
afterAll(() => server.close());

const teenager = newDriver({
  firstName: 'Alex',
  dateOfBirth: '2008-02-15',
  drivingLicence: { licenceType: 'UKFull', validFrom: '2026-01-01', hasConvictions: false },
});
const ford = { specification: { vehicleCode: 'FORD-FIESTA-1-25-ZETEC', year: 2018 } };

test.each([
  ['a new driver', teenager],
  ['a replacement car', [car('vrn', 'FD68FST'), car('vehicle', ford)]],
  ['a replacement car that is modified', [car('vrn', 'NF20CAR'), car('modifications', true)]],
])('%s that is referred ends nothing, and cannot be committed', async (_what, changes) => {
  const { body: drawn } = await sam.adjust(...changes);
  expect([drawn.outcome, drawn.ending, drawn.amountDue]).toEqual(['REFERRAL', undefined, 0]);
  const { status, body } = await sam.commit(drawn);
  expect([status, body.code]).toEqual([409, 'adjustment-referred']);
  expect(await sam.read()).toMatchObject({
    policyDetail: { policyStatus: 'ACTIVE' },
    currentPolicyVersion: { number: 1 },
  });
});

test('a fact that refers by itself is not discarded with the driver that it came with', async () => {
  const { body } = await sam.adjust(...teenager, car('modifications', true));
  expect([body.outcome, body.ending]).toEqual(['REFERRAL', 'CANCELLED']);
});

test('a referral names the driver and the answer behind each reason', async () => {
  const proposal = await pricedProposal(await server.visitor());
  const { body } = await proposal.change(...teenager, car('modifications', true));
  expect(body.quote.referredAnswers).toEqual([
    {
      code: 'driverAge',
      message: expect.stringContaining('19 to 85'),
      driver: 'Alex Tarrow',
      profileCode: 'p1',
      path: 'additional-drivers.0.dateOfBirth',
    },
    {
      code: 'modified',
      message: expect.any(String),
      profileCode: 'p0',
      path: 'your-car.modifications',
    },
  ]);
});

test('a reason comes with its section, unless the start date could still change it', async () => {
  const proposal = await startProposal(await server.visitor());
  expect((await proposal.read()).quote.referredAnswers).toBeUndefined();
  const { 'about-you': about } = readExample().answers;
  about.drivingLicence.validFrom = '2026-01-01';
  const { body } = await proposal.change(
    ...changesFor({ 'about-you': { ...about, dateOfBirth: '2008-02-15' } }),
  );
  expect([body.status, body.quote.referredAnswers]).toMatchObject([
    'INSUFFICIENT_ACCURACY',
    [{ code: 'driverAge', driver: 'Sam Tarrow', path: 'about-you.dateOfBirth' }],
  ]);
  const nearlyNineteen = await proposal.change(person('dateOfBirth', '2007-12-20'));
  expect([nearlyNineteen.status, nearlyNineteen.body.quote.referredAnswers]).toEqual([
    200,
    undefined,
  ]);
});
