import { afterAll, beforeAll, expect, test } from 'vitest';
import { car, person, startProposal, type ApiClient } from '../../support/api-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;

beforeAll(async () => {
  server = await startTestServer();
  sam = await server.visitor();
});
afterAll(() => server.close());

const lookUp = async (path: string) => (await sam.get(`/api/lookup/${path}`)).body;

async function firstAddress(text: string) {
  const [postcode] = await lookUp(`addresses?service=GBR&text=${text}`);
  const [house] = await lookUp(`addresses?container=${encodeURIComponent(postcode.id)}`);
  return lookUp(`address/${encodeURIComponent(house.id)}?service=GBR`);
}

test('a search and an entry give codes and texts, and no rating column', async () => {
  expect(await lookUp('data/occupation?searchTerm=accountant')).toEqual([
    { code: 'ACCOUNTANT', text: 'Accountant' },
  ]);
  expect(await lookUp('data/conviction/sp30?profile=subscription')).toEqual({
    code: 'SP30',
    text: 'Speeding on a public road',
  });
});

test('a search gives at most 20 entries, and none for a blank term', async () => {
  expect(await lookUp('data/occupation?searchTerm=c')).toHaveLength(20);
  expect(await lookUp('data/occupation?searchTerm=')).toEqual([]);
});

test.each([
  ['data/hobby?searchTerm=golf', 'lookup table'],
  ['data/hobby/GOLF', 'lookup table'],
  ['data/conviction/ZZ99', 'entry'],
  ['vehicles/makes?profile=boats', 'scheme'],
  ['address/GB%7CRM%7CA%7C0', 'address'],
  ['address/GB%7CRM%7CENG%7CM11AE', 'address'],
])('%s is a 404', async (path, what) => {
  expect(await lookUp(path)).toMatchObject({
    status: 404,
    code: 'not-found',
    detail: `There is no such ${what}.`,
  });
});

test.each([
  ['data/occupation', 'searchTerm'],
  ['vehicles/makes?year=soon', 'year'],
  ['vehicles/vehicles?year=2023&make=Volvo', 'model'],
  ['addresses?text=M1&service=FRA', 'service'],
])('%s is a 400 that names %s', async (query, path) => {
  expect(await lookUp(query)).toMatchObject({ status: 400, errors: [{ path }] });
});

test('a lookup needs a session', async () => {
  expect((await server.anyone.get('/api/lookup/addresses?text=M1')).status).toBe(401);
});

test('a plate gives a car that a proposal accepts', async () => {
  const [specification] = await lookUp('vehicles/vehicles/vrn?vrn=ab12%20cde');
  // Three years old in 2026: 58% of £40,900.
  expect(specification).toMatchObject({
    vehicleCode: 'VOLVO-XC40-B4-PLUS',
    year: 2023,
    value: 23722,
    vrn: 'AB12CDE',
  });
  const proposal = await startProposal(sam);
  const reply = await proposal.change(car('vehicle', { specification, regLookup: true }));
  expect(reply.status).toBe(200);
});

test('an unknown plate and a blank address search give empty lists', async () => {
  expect(await lookUp('vehicles/vehicles/vrn?vrn=NF20CAR')).toEqual([]);
  expect(await lookUp('addresses?text=%20')).toEqual([]);
});

test('a car is chosen by year, make, model and trim', async () => {
  expect(await lookUp('vehicles/makes?year=1960')).toEqual(['Volvo']);
  expect(await lookUp('vehicles/makes?year=2027')).toEqual([]);
  expect(await lookUp('vehicles/models?year=1965&make=Volvo')).toEqual(['Amazon', 'P1800']);
  const cars = await lookUp('vehicles/vehicles?year=2026&make=Volvo&model=XC40');
  expect(cars.map(({ trim }) => trim)).toEqual([
    undefined,
    'B3 Core',
    'B3 Plus',
    'B4 Plus',
    'B4 Ultimate',
  ]);
});

test('an address is reached through its postcode, by ids that contain pipes', async () => {
  expect((await firstAddress('m1 1ae')).label).toBe('1 Spindle Street, Manchester, M1 1AE');
  expect((await lookUp('address/GB|RM|A|M11AE-3')).line1).toBe('3 Spindle Street');
});

test('a proposal accepts an address found in Bristol and refuses one found in Jersey', async () => {
  const proposal = await startProposal(sam);
  const save = async (text: string) => proposal.change(person('address', await firstAddress(text)));
  expect((await save('BS1 6QF')).status).toBe(200);
  expect((await save('JE2 3QA')).body.errors).toMatchObject([
    { path: expect.stringMatching(/^address/) },
  ]);
});

test.each(['vehicles/vehicles/vrn?vrn=ER50RRR', 'addresses?text=ER1 1ER'])(
  '%s, whose service is down, is a 503',
  async (path) => {
    expect(await lookUp(path)).toMatchObject({ status: 503, code: 'provider-unavailable' });
  },
);
