import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  car,
  person,
  pricedProposal,
  priceOf,
  quote,
  startProposal,
} from '../../support/api-client.ts';
import type { ApiClient } from '../../support/api-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;

beforeAll(async () => {
  server = await startTestServer();
  sam = await server.visitor();
});
afterAll(() => server.close());

const policyholder = (proposal) => proposal.quote.insuredProfiles[0].data;
const asset = (proposal) => proposal.quote.insuredAssets[0].data;
const incomplete = (proposal) => proposal.sections.filter((s) => !s.complete).map((s) => s.id);

test('a new proposal has a reference, and every section still to answer', async () => {
  const { status, body } = await sam.post('/api/proposals', {
    schemeCode: 'subscription',
    source: 'dealer',
  });
  expect(status).toBe(201);
  expect(body).toMatchObject({
    status: 'INSUFFICIENT_ACCURACY',
    source: 'dealer',
    today: '2026-12-01',
  });
  expect(body.externalReference).toMatch(/^\w{4}-\w{4}$/);
  expect(incomplete(body)).toEqual([
    'before-we-begin',
    'your-car',
    'about-you',
    'contact-details',
    'your-cover',
    'start-date',
  ]);
});

test('a visitor lists, filters and deletes only their own proposals', async () => {
  const alex = await server.visitor();
  const first = await startProposal(alex, { externalReference: 'DEALER-1' });
  await startProposal(alex);
  expect((await alex.get('/api/proposals?schemeCode=subscription')).body).toHaveLength(2);
  const filtered = await alex.get('/api/proposals?externalReference=DEALER-1');
  expect(filtered.body.map((each) => each.proposalCode)).toEqual([first.code]);

  const stranger = await server.visitor();
  expect((await stranger.get('/api/proposals')).body).toEqual([]);
  for (const reply of [
    await stranger.get(first.path),
    await stranger.patch(first.path, { changes: [] }),
    await stranger.delete(first.path),
    await stranger.post('/api/form/validation/your-car', { data: {}, proposalCode: first.code }),
  ]) {
    expect([reply.status, reply.body.code]).toEqual([404, 'not-found']);
  }

  expect((await alex.delete(first.path)).status).toBe(204);
  expect((await alex.get(first.path)).status).toBe(404);
});

test('typed answers are stored in normal form, and details come from their codes', async () => {
  const proposal = await startProposal(sam);
  const forged = {
    vehicleCode: 'VOLVO-XC40-B4-PLUS',
    year: 2023,
    insuranceGroup: 1,
    make: 'Other',
  };
  const { body } = await proposal.change(
    car('vrn', 'ab12 cde'),
    car('annualMileage', '12,000 miles'),
    car('vehicle', { specification: forged }),
    person('employmentStatus', 'FT'),
    person('occupation', { code: 'ACCOUNTANT', text: 'Astronaut' }),
  );
  expect(asset(body)).toMatchObject({ vrn: 'AB12CDE', annualMileage: 12000 });
  expect(asset(body).vehicle.specification).toMatchObject({ make: 'Volvo', insuranceGroup: 27 });
  expect(policyholder(body).occupation).toEqual({ code: 'ACCOUNTANT', text: 'Accountant' });
});

test('0 and false are answers', async () => {
  const { first } = await pricedProposal(sam, (answers) => {
    answers['your-cover'] = { noClaimsDiscount: 0, voluntaryExcess: 0 };
  });
  expect(first.status).toBe('QUOTE');
  expect(asset(first)).toMatchObject({ noClaimsDiscount: 0, modifications: false });
  expect(first.quote.voluntaryExcess).toBe(0);
});

test('retiring clears the occupation and industry that were saved', async () => {
  const proposal = await pricedProposal(sam);
  const { body } = await proposal.change(person('employmentStatus', 'RE'));
  expect(body.status).toBe('QUOTE');
  expect(policyholder(body)).not.toHaveProperty('occupation');
  expect(policyholder(body)).not.toHaveProperty('industry');
});

test('protection is neither kept nor priced once the discount falls under four years', async () => {
  const proposal = await pricedProposal(sam, (answers) => {
    answers['your-cover'].noClaimsDiscount = 5;
  });
  expect(incomplete(proposal.first)).toEqual(['your-cover']);
  const request = {
    changeType: 'REQUEST_COVER_OPTION',
    coverCode: 'ncb_protection',
    selected: true,
  };
  const covers = (body) =>
    body.quote.availablePaymentSchedules[0].premiumBreakdown.map((line) => line.coverGroup);
  const protectedQuote = await sam.patch(proposal.path, { applyRating: true, changes: [request] });
  expect(covers(protectedQuote.body)).toEqual(['main', 'ncb_protection']);

  const { body } = await proposal.change(car('noClaimsDiscount', 3));
  expect(covers(body)).toEqual(['main']);
  expect(body.quote.data).not.toHaveProperty('ncdProtection');
  expect(body.quote.coverOptions).toContainEqual(
    expect.objectContaining({ coverGroup: 'ncb_protection', available: false }),
  );
});

test('an optional cover adds its own line, and a higher excess lowers the price', async () => {
  const proposal = await pricedProposal(sam);
  const added = await proposal.change({ changeType: 'ADD_COVER', coverCode: 'legal_expenses' });
  expect(priceOf(added.body)).toBe(priceOf(proposal.first) + 249);
  const raised = await proposal.change({ changeType: 'SELECT_VOLUNTARY_EXCESS', excess: 300 });
  expect(priceOf(raised.body)).toBeLessThan(priceOf(added.body));
});

test('a change that spoils another answer is saved, and reopens that section', async () => {
  const proposal = await pricedProposal(sam, (answers) => {
    answers['your-cover'] = { ...answers['your-cover'], noClaimsDiscount: 9, ncdProtection: false };
  });
  const { status, body } = await proposal.change(person('dateOfBirth', '2005-01-01'));
  expect([status, body.status, incomplete(body)]).toEqual([
    200,
    'INSUFFICIENT_ACCURACY',
    ['your-cover'],
  ]);
  expect(asset(body).noClaimsDiscount).toBe(9);
  expect(priceOf(body)).toBeUndefined();
  expect((await proposal.change(car('noClaimsDiscount', 2))).body.status).toBe('QUOTE');
});

test('changes sent at once all survive', async () => {
  const proposal = await startProposal(sam);
  const changes = { annualMileage: 9000, usage: 'BusinessClass1', purchaseType: 'New', vrn: 'A1' };
  await Promise.all(
    Object.entries(changes).map(([path, value]) => proposal.change(car(path, value))),
  );
  expect(asset(await proposal.read())).toEqual(changes);
});

describe('additional drivers', () => {
  const add = (firstName) => [
    { changeType: 'ADD_PROFILE', profileCode: 'p1' },
    person('firstName', firstName, 'p1'),
  ];
  const drivers = (body) =>
    body.quote.insuredProfiles.slice(1).map((p) => `${p.profileCode} ${p.firstName}`);

  test('each gets a code of their own, never used again, and there can be four', async () => {
    const proposal = await startProposal(sam);
    for (const name of ['Al', 'Bo', 'Cy', 'Di']) await proposal.change(...add(name));
    const fifth = await proposal.change(...add('Ed'));
    expect([fifth.status, fifth.body.errors[0].code]).toEqual([422, 'tooManyProfiles']);
    await proposal.change({ changeType: 'REMOVE_PROFILE', profileCode: 'p1' });
    expect(drivers((await proposal.change(...add('Ed'))).body)).toEqual([
      'p2 Bo',
      'p3 Cy',
      'p4 Di',
      'p5 Ed',
    ]);
  });

  test('an incomplete one takes the price away until they are removed', async () => {
    const proposal = await pricedProposal(sam);
    const { body } = await proposal.change(...add('Al'));
    expect([body.status, incomplete(body)]).toEqual([
      'INSUFFICIENT_ACCURACY',
      ['additional-drivers'],
    ]);
    expect(body.quote.insuredProfiles.map((profile) => profile.complete)).toEqual([true, false]);
    const removed = await proposal.change({ changeType: 'REMOVE_PROFILE', profileCode: 'p1' });
    expect(priceOf(removed.body)).toBe(priceOf(proposal.first));
  });

  test('an error names the driver', async () => {
    const { body } = await (await startProposal(sam)).change(...add('A'));
    expect(body.errors).toEqual([
      expect.objectContaining({ path: 'firstName', profileCode: 'p1' }),
    ]);
  });
});

describe('a refused change names its field and stores nothing', () => {
  test.each([
    [car('annualMileage', '12k'), 'annualMileage', 'invalid'],
    [car('annualMileage', 0), 'annualMileage', 'minimum'],
    [car('vrn', 'Q123 ABC'), 'vrn', 'blacklist'],
    [car('colour', 'red'), 'colour', 'unknown'],
    [car('__proto__', 1), '__proto__', 'unknown'],
    [car('firstName', 'Sam'), 'firstName', 'unknown'],
    [
      car('vehicle', { specification: { vehicleCode: 'VOLVO-XC40-B4-PLUS', year: 1999 } }),
      'vehicle',
      'unknownCode',
    ],
    [person('firstName', ' '), 'firstName', 'required'],
    [person('lastName', 'Nul\u0000'), 'lastName', 'invalid'],
    [person('occupation', 'NO-SUCH-JOB'), 'occupation', 'unknownCode'],
    [person('address', { line1: '1 Quay', postalCode: 'JE2 3NN' }), 'address.postalCode', 'notUk'],
    [person('address.postalCode', 'SW1A'), 'address.postalCode', 'invalid'],
    [person('drivingLicence', { colour: 'pink' }), 'drivingLicence.colour', 'unknown'],
    [person('drivingLicence.validFrom', '2004-07-13'), 'drivingLicence.validFrom', 'tooYoung'],
    [person('vehicleClaimsHistory', 'none'), 'vehicleClaimsHistory', 'invalid'],
    [person('firstName', 'Sam', 'p9'), 'profileCode', 'unknownProfile'],
    [quote('startDate', '2027-01-01'), 'startDate', 'tooFarAhead'],
    [{ changeType: 'SELECT_VOLUNTARY_EXCESS', excess: 150 }, 'voluntaryExcess', 'enum'],
    [{ changeType: 'ADD_COVER', coverCode: 'windscreen' }, 'coverCode', 'unknownCover'],
    [
      { changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType: 'SINGLE_PAYMENT' },
      'paymentScheduleType',
      'unknownSchedule',
    ],
    [{ changeType: 'ASSET_DISCLOSURE' }, 'update', 'missing'],
    [{ changeType: 'PAINT_IT' }, 'changes.1.changeType', 'enum'],
  ])('%j', async (change, path, code) => {
    const proposal = await pricedProposal(sam);
    const { status, body, headers } = await proposal.change(car('usage', 'BusinessClass1'), change);
    expect(status).toBe(path.startsWith('changes') ? 400 : 422);
    expect(headers.get('content-type')).toContain('application/problem+json');
    expect(body.errors).toEqual([
      { path, code, message: expect.not.stringMatching(/\{\{|errors\./) },
    ]);
    expect(await proposal.read()).toEqual(proposal.first);
  });
});
