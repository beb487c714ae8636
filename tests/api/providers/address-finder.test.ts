import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { createLoqateFinder } from '#providers/addresses/loqate.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { samplePostcodes } from '#sandbox/addresses/samples.ts';
import { loqateSimulator } from '#sandbox/addresses/simulator.ts';
import words from '../../../locales/en/sandbox.json' with { type: 'json' };

async function start({ apiKey = 'key', canned = undefined as [number, unknown] | undefined } = {}) {
  const app = Fastify();
  if (canned) app.addHook('onRequest', async (_, reply) => reply.code(canned[0]).send(canned[1]));
  await app.register(loqateSimulator, { apiKey: 'key' });
  const baseUrl = `${await app.listen({ host: '127.0.0.1', port: 0 })}/`;
  onTestFinished(() => app.close());
  return createLoqateFinder({ baseUrl, apiKey });
}

test('a postcode gives one container, which holds its houses', async () => {
  const finder = await start();
  const found = await finder.find({ text: 'm11ae' });
  expect(found).toEqual([
    {
      id: 'GB|RM|ENG|M11AE',
      container: true,
      text: 'M1 1AE',
      description: 'Spindle Street, Manchester - 5 Addresses',
    },
  ]);

  const houses = await finder.find({ text: 'm11ae', container: found[0]!.id });
  expect(houses.map(({ text }) => text)).toEqual([1, 3, 5, 7, 9].map((n) => `${n} Spindle Street`));
  expect(await finder.retrieve(houses[1]!.id)).toEqual({
    line1: '3 Spindle Street',
    city: 'Manchester',
    postalCode: 'M1 1AE',
    countryName: 'United Kingdom',
    countryIso2: 'GB',
    countryIso3: 'GBR',
    label: '3 Spindle Street, Manchester, M1 1AE',
  });
});

test('a block of flats is a container inside its postcode', async () => {
  const finder = await start();
  const [postcode] = await finder.find({ text: 'LS1 4AP' });
  const inside = await finder.find({ text: '', container: postcode!.id });
  expect(inside.map(({ container }) => container)).toEqual([false, false, true]);

  const flats = await finder.find({ text: '', container: inside[2]!.id });
  expect(flats).toHaveLength(6);
  expect(await finder.retrieve(flats[3]!.id)).toMatchObject({
    line1: 'Flat 4',
    line2: 'Teasel Court',
    line3: 'Dyers Wharf',
  });
});

test('a street gives a container for each city, and a house number gives the address', async () => {
  const finder = await start();
  const texts = async (text: string) => (await finder.find({ text })).map((match) => match.text);
  expect(await texts('orchard lane')).toEqual(['EX4 4QJ', 'YO10 5DD']);
  expect(await texts('14 Orchard La')).toEqual(['14 Orchard Lane']);
});

test('a company and its department lead the label', async () => {
  const finder = await start();
  const [office] = await finder.find({ text: 'Quillon' });
  expect(await finder.retrieve(office!.id)).toMatchObject({
    company: 'Quillon Instruments Ltd',
    department: 'Accounts',
    label: 'Quillon Instruments Ltd, Accounts, 5 Ropewalk Way, Bristol, BS1 6QF',
  });
});

test('an organisation with no street has its name as the first line', async () => {
  const item = { Company: 'Licensing Office', Line1: '', City: 'Swansea', PostalCode: 'SA99 1ZZ' };
  const finder = await start({ canned: [200, { Items: [item] }] });
  expect(await finder.retrieve('GB|RM|A|1')).toMatchObject({
    line1: 'Licensing Office',
    label: 'Licensing Office, Swansea, SA99 1ZZ',
  });
});

test('an unknown postcode, an unknown id and a container’s id give nothing', async () => {
  const finder = await start();
  expect(await finder.find({ text: 'ZE3 9ZZ' })).toEqual([]);
  expect(await finder.retrieve('GB|RM|A|0')).toBeUndefined();
  expect(await finder.retrieve('GB|RM|ENG|M11AE')).toBeUndefined();
});

test.each([
  ['an error inside HTTP 200', { apiKey: 'wrong' }, 'error 2 (Unknown key)'],
  ['an error with its own status', { canned: [401, { Items: [{ Error: '2' }] }] }, 'error 2'],
  ['a page in place of JSON', { canned: [200, '<html>'] }, 'HTTP 200 with no items'],
])('%s means that the service is unavailable', async (_, options, cause) => {
  const finder = await start(options as never);
  const error = await finder.find({ text: 'M1 1AE' }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProviderUnavailable);
  expect(error.message).toContain(cause);
});

test.each(samplePostcodes)(
  'the sample $value shows what its note says',
  async ({ value, note }) => {
    const search = (await start()).find({ text: value });
    const outcome = await search.then(
      (found) => found.length,
      () => 'down',
    );
    const unusual: Record<string, unknown> = {
      serviceDown: 'down',
      addressNotFound: 0,
      streetSearch: 2,
    };
    expect(outcome).toBe(unusual[note] ?? 1);
    expect(words.samples).toHaveProperty(note);
  },
);
