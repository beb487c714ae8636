import { afterAll, beforeAll, expect, test } from 'vitest';
import cases from '../../fixtures/typed-inputs.json';
import { pricedProposal, type ApiClient } from '../../support/api-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;

beforeAll(async () => {
  server = await startTestServer();
  sam = await server.visitor();
});
afterAll(() => server.close());

const validate = async (form, data, more = {}) =>
  (await sam.post(`/api/form/validation/${form}`, { data, ...more })).body;
const errorAt = ({ errors }, path) => errors.find((error) => error.path === path);

const questions = {
  postcode: ['about-you', 'address.postalCode'],
  phone: ['contact-details', 'phone'],
  vrn: ['your-car', 'vrn'],
  email: ['contact-details', 'email'],
  name: ['about-you', 'lastName'],
  wholeNumber: ['your-car', 'annualMileage'],
};

test.each(cases)('$kind $typed: $why', async ({ kind, typed, value }) => {
  const [form, path] = questions[kind];
  const keys = path.split('.');
  const reply = await validate(
    form,
    keys.reduceRight((inner, key) => ({ [key]: inner }), typed),
  );
  expect(keys.reduce((data, key) => data?.[key], reply.data) ?? null).toBe(value);
  // A plate is not required for a quote, so leaving it empty is no error here.
  const isRefused = value === null && !(kind === 'vrn' && typed === '');
  expect(errorAt(reply, path) !== undefined).toBe(isRefused);
});

test.each([
  ['about-you', { dateOfBirth: '1901-11-30' }, 'dateOfBirth', "This value doesn't look correct"],
  ['about-you', { dateOfBirth: '2026-12-02' }, 'dateOfBirth', "Sorry, this can't be in the future"],
  ['about-you', { address: { postalCode: 'SW1A' } }, 'address.postalCode', 'Invalid postal code'],
  ['about-you', {}, 'firstName', 'Please answer this question to continue'],
  ['additional-drivers', { firstName: 'J' }, 'firstName', 'Please enter 2 to 30 characters'],
  ['your-car', { annualMileage: 0 }, 'annualMileage', 'Please enter a mileage from 1 to 999,999'],
  [
    'your-car',
    { usageStartYearMonth: '1938-12' },
    'usageStartYearMonth',
    "This value doesn't look correct",
  ],
  ['your-car', { wings: 2 }, 'wings', 'There is no such question'],
  ['contact-details', { email: 'sam' }, 'email', 'Please enter a valid email address'],
  ['contact-details', { phone: '123' }, 'phone', 'Please enter a valid UK phone number'],
  [
    'start-date',
    { startDate: '2027-01-01' },
    'startDate',
    'Cover can start up to 30 days from today',
  ],
  [
    'before-we-begin',
    { eligibilityConfirmed: false },
    'eligibilityConfirmed',
    'Please confirm that you meet the eligibility criteria before proceeding.',
  ],
])('%s %j says why', async (form, data, path, message) => {
  expect(errorAt(await validate(form, data), path).message).toBe(message);
});

test.each([
  ['2026-12-02', 'inFuture'],
  ['2026-12-01', undefined],
  ['2021-12-01', undefined],
  ['2021-11-30', 'outsideWindow'],
  ['2025-02-29', 'invalid'],
])('a conviction dated %s: %s', async (convictionDate, code) => {
  const reply = await validate('about-you', {
    drivingLicence: { hasConvictions: true, convictions: [{ convictionDate }] },
  });
  expect(errorAt(reply, 'drivingLicence.convictions.0.convictionDate')?.code).toBe(code);
});

test('steering, seats and value are asked only when the catalogue lacks them', async () => {
  const { body: cars } = await sam.get(
    '/api/lookup/vehicles/vehicles?year=2023&make=Volvo&model=XC40',
  );
  const asked = async (specification) => {
    const { errors } = await validate('your-car', { vehicle: { specification } });
    return errors.map(({ path }) => path).filter((path) => /steering|Seats|Value/.test(path));
  };
  expect(await asked(cars.find(({ vehicleCode }) => vehicleCode === 'VOLVO-XC40-B4-PLUS'))).toEqual(
    [],
  );
  expect(await asked(cars.find(({ trim }) => !trim))).toEqual(['estimatedValue']);
});

test('rules on other sections need a proposal', async () => {
  const { code } = await pricedProposal(sam, (answers) => {
    answers['about-you'].dateOfBirth = '2005-01-01';
  });
  const data = { noClaimsDiscount: 6 };
  expect(errorAt(await validate('your-cover', data), 'noClaimsDiscount')).toBeUndefined();
  expect(
    errorAt(await validate('your-cover', data, { proposalCode: code }), 'noClaimsDiscount').message,
  ).toBe("This can't be more than the years since you turned 16, which is 5");
});

test('it needs a session and a form that exists', async () => {
  expect((await server.anyone.post('/api/form/validation/your-car', { data: {} })).status).toBe(
    401,
  );
  expect((await sam.post('/api/form/validation/your-boat', { data: {} })).status).toBe(404);
});
