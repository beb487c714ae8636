import { afterAll, beforeAll, expect, test } from 'vitest';
import { pricedProposal, priceOf, quote, type ApiClient } from '../../support/api-client.ts';
import { defaultNow, startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;

beforeAll(async () => {
  server = await startTestServer();
  sam = await server.visitor();
});
afterAll(() => server.close());

const you = (change) => (answers) => Object.assign(answers['about-you'], change);
const licence = (change) => (answers) => Object.assign(answers['about-you'].drivingLicence, change);
const reasons = ({ first }) => first.quote.referralReasons.map(({ code }) => code);

test.each([
  ['a licence from outside the EU', licence({ licenceType: 'International' }), ['licence']],
  ['no work', you({ employmentStatus: 'NE' }), ['employment']],
  ['a disability', you({ employmentStatus: 'NE-DIS' }), []],
  ['85 years', you({ dateOfBirth: '1940-12-02' }), []],
  ['86 years', you({ dateOfBirth: '1940-12-01' }), ['driverAge']],
  ['19 years', you({ dateOfBirth: '2007-12-01' }), []],
  ['18 years', you({ dateOfBirth: '2007-12-02' }), ['driverAge']],
  [
    'a bankruptcy',
    (answers) => (answers['about-you'].declarations.bankrupt = true),
    ['declarations'],
  ],
])('%s', async (_name, alter, expected) => {
  const proposal = await pricedProposal(sam, alter);
  expect(reasons(proposal)).toEqual(expected);
  expect(proposal.first.status).toBe(expected.length > 0 ? 'REFERRAL' : 'QUOTE');
  expect(priceOf(proposal.first) === undefined).toBe(expected.length > 0);
});

test('another make is referred, in words that come from the rule', async () => {
  const { body } = await sam.get('/api/lookup/vehicles/vehicles?year=2020&make=Ford&model=Fiesta');
  const { first } = await pricedProposal(sam, (answers) => {
    answers['your-car'].vrn = 'FD68FST';
    answers['your-car'].vehicle = { specification: body.at(-1) };
  });
  expect(first.quote.referralReasons).toEqual([
    { code: 'make', message: 'We only cover Volvo cars.' },
  ]);
});

test('age is taken on the start date, and someone born on 29 February gains a year on 1 March', async () => {
  await server.setNow('2027-02-20T12:00:00Z');
  const starting = (startDate) =>
    pricedProposal(sam, (answers) => {
      answers['about-you'].dateOfBirth = '2008-02-29';
      answers['start-date'] = { startDate };
    });
  expect([reasons(await starting('2027-02-28')), reasons(await starting('2027-03-01'))]).toEqual([
    ['driverAge'],
    [],
  ]);
  await server.setNow(defaultNow);
});

test('endorsements name their driver, and add to the excess', async () => {
  const { quote: young } = (await pricedProposal(sam, undefined, 'young-driver')).first;
  expect(young.endorsements.map(({ code, profileCode }) => `${code} ${profileCode}`)).toEqual([
    'DRIVE_OTHER_CARS_EXCLUDED p1',
    'DRVEXC_YOUNG p1',
    'DRVEXC_INEXP p1',
  ]);
  expect(young.excesses[0].endorsements.map(({ excess }) => excess)).toEqual([150, 50]);
  expect(young.includedCovers).toHaveLength(12);
});

test('a quote expires once its start date has passed in London, and a new date revives it', async () => {
  await server.setNow('2027-06-30T12:00:00Z');
  const proposal = await pricedProposal(sam);
  expect(proposal.first).toMatchObject({
    startAt: '2027-06-29T23:00:00.000Z',
    expiresAt: '2027-06-30T23:00:00.000Z',
  });
  await server.setNow('2027-06-30T22:59:00Z');
  expect((await proposal.read()).status).toBe('QUOTE');
  await server.setNow('2027-06-30T23:00:00Z');
  const expired = (await sam.patch(proposal.path, { applyRating: true })).body;
  expect([expired.status, priceOf(expired)]).toEqual(['QUOTE_EXPIRED', undefined]);
  expect((await proposal.change(quote('startDate', '2027-06-30'))).status).toBe(422);
  const revived = (await sam.patch(proposal.path, { applyRating: true, coverStart: '2027-07-05' }))
    .body;
  expect([revived.status, priceOf(revived)]).toEqual(['QUOTE', priceOf(proposal.first)]);
  await server.setNow(defaultNow);
});
