import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import Fastify from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readLookupTable } from '#config/tables/lookup-table.ts';
import { matchRegistration } from '#domain/vehicles/index.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { createDvsaRegister } from '#providers/vehicles/dvsa.ts';
import { samplePlates } from '#sandbox/vehicles/samples.ts';
import { dvsaSimulator, dvsaTokenPath } from '#sandbox/vehicles/simulator.ts';
import words from '../../../locales/en/sandbox.json' with { type: 'json' };

const account = { clientId: 'client', clientSecret: 'secret', apiKey: 'key' };

/** `replies` stand in for the simulator's next answers about a vehicle. */
async function start({ settings = {}, replies = [] as [number, unknown][] } = {}) {
  const app = Fastify();
  const calls = { tokens: 0, vehicles: 0 };
  app.addHook('onRequest', async (request, reply) => {
    const kind = request.url.endsWith(dvsaTokenPath) ? 'tokens' : 'vehicles';
    calls[kind]++;
    const canned = kind === 'vehicles' && replies.shift();
    if (canned) return reply.code(canned[0]).send(canned[1]);
  });
  await app.register(dvsaSimulator, { ...account, prefix: '/dvsa' });
  const baseUrl = `${await app.listen({ host: '127.0.0.1', port: 0 })}/dvsa`;
  onTestFinished(() => app.close());
  const tokenUrl = baseUrl + dvsaTokenPath;
  const register = createDvsaRegister({ ...account, baseUrl, tokenUrl, ...settings });
  return { app, calls, find: (vrn: string) => register.findByRegistration(vrn) };
}

test('a tested car is found however its plate is spaced', async () => {
  const { find } = await start();
  expect(await find(' ab12-cde')).toEqual({
    make: 'VOLVO',
    model: 'XC40 PLUS B4 MHEV AUTO',
    year: 2023,
    fuel: 'Hybrid Electric (Clean)',
  });
});

test('a car too new for an MOT is found', async () => {
  const { find } = await start();
  expect(await find('EV75 NEW')).toMatchObject({ year: 2025, fuel: 'Electric' });
});

test('null fields are passed over, and a record with no model is no result', async () => {
  const car = {
    make: 'FORD',
    model: 'KA',
    fuelType: null,
    manufactureDate: null,
    firstUsedDate: '2004-06-01',
  };
  const { find } = await start({
    replies: [
      [200, car],
      [200, { ...car, model: null }],
    ],
  });
  expect(await find('AB12CDE')).toEqual({ make: 'FORD', model: 'KA', year: 2004 });
  expect(await find('AB12CDE')).toBeUndefined();
});

test('an unknown plate is no result, and text that is no plate is not sent', async () => {
  const { find, calls } = await start();
  expect(await find('NF20 CAR')).toBeUndefined();
  expect(await find('AB12/CDE')).toBeUndefined();
  expect(calls.vehicles).toBe(1);
});

test('searches share one token until it is about to expire', async () => {
  const { find, calls } = await start();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());

  await Promise.all([find('AB12CDE'), find('G240OLD')]);
  vi.setSystemTime(Date.now() + 1100_000);
  await find('AB12CDE');
  expect(calls).toEqual({ tokens: 1, vehicles: 3 });

  vi.setSystemTime(Date.now() + 90_000);
  await find('AB12CDE');
  expect(calls).toEqual({ tokens: 2, vehicles: 4 });
});

test.each([
  [401, {}],
  [403, { errorCode: 'MOTH-FB-02' }],
])('a token refused with %i is replaced and the search tried again', async (status, body) => {
  const { find, calls } = await start({ replies: [[status, body]] });
  expect(await find('AB12CDE')).toMatchObject({ make: 'VOLVO' });
  expect(calls).toEqual({ tokens: 2, vehicles: 2 });
});

test.each([
  [
    'a second refusal',
    {
      replies: [
        [401, {}],
        [401, {}],
      ],
    },
    'HTTP 401',
  ],
  ['a wrong secret', { settings: { clientSecret: 'wrong' } }, 'invalid_client'],
  ['a wrong key', { settings: { apiKey: 'wrong' } }, 'HTTP 403'],
  ['an error that quotes the plate', { replies: [[403, { errorMessage: 'AB12CDE' }]] }, 'HTTP 403'],
  ['a wrong address', { replies: [[404, { errorCode: 'MOTH-NF-02' }]] }, 'MOTH-NF-02'],
  ['a malformed request', { replies: [[400, { errorCode: 'MOTH-BR-01' }]] }, 'MOTH-BR-01'],
  ['a page in place of JSON', { replies: [[200, '<html>AB12CDE']] }, 'not JSON'],
])('%s is reported by its cause, without the plate', async (_, options, cause) => {
  const { find } = await start(options as never);
  const error = await find('AB12CDE').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProviderUnavailable);
  expect(error.message).toContain(cause);
  expect(inspect(error)).not.toContain('AB12');
});

test('the simulator refuses a call with no token', async () => {
  const { app } = await start();
  const reply = await app.inject({
    url: '/dvsa/v1/trade/vehicles/registration/AB12CDE',
    headers: { 'x-api-key': 'key' },
  });
  expect(reply.statusCode).toBe(401);
  expect(Object.keys(reply.json())).toEqual(['errorCode', 'errorMessage', 'requestId']);
});

test('each sample plate shows what its note says', async () => {
  const { find } = await start();
  const { table } = readLookupTable(readFileSync('product-config/uk-motor/lookups/vehicle.csv'));
  const plate = (note: string) => samplePlates().find((sample) => sample.note === note)!.value;
  const car = async (note: string) =>
    matchRegistration(table, (await find(plate(note)))!, '2027-01-15');

  expect(await car('fullySpecifiedCar')).toMatchObject({
    vehicleCode: 'VOLVO-XC40-B4-PLUS',
    insuranceGroup: 27,
    numberOfSeats: 5,
    steering: 'RHD',
    value: 40900,
  });
  expect(await car('newElectricCar')).toMatchObject({
    vehicleCode: 'VOLVO-EX30-SINGLE-MOTOR-CORE',
  });
  expect(await car('carOfUnknownTrim')).toMatchObject({ vehicleCode: 'MODEL:VOLVO:XC40' });
  expect(await car('oldCar')).toMatchObject({ vehicleCode: 'VOLVO-240-GL', year: 1989 });
  expect(await car('carOfAnotherMake')).toMatchObject({ make: 'Ford', model: 'Fiesta' });

  const lacking = await car('carLackingDetails');
  expect(lacking.vehicleCode).toBe('VOLVO-C70-D5-SE');
  for (const field of ['numberOfSeats', 'steering', 'value'])
    expect(lacking).not.toHaveProperty(field);

  const ungrouped = await car('carWithNoGroup');
  expect(ungrouped.model).toBe('V60 Polestar');
  expect(ungrouped).not.toHaveProperty('insuranceGroup');

  expect(await find(plate('carNotFound'))).toBeUndefined();
  await expect(find(plate('serviceDown'))).rejects.toThrow(ProviderUnavailable);
  for (const { note } of samplePlates()) expect(words.samples).toHaveProperty(note);
});
