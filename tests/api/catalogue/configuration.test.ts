import { afterEach, expect, test } from 'vitest';
import {
  apiClient,
  car,
  person,
  pricedProposal,
  priceOf,
  startProposal,
} from '../../support/api-client.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { startTestServer, type TestOptions, type TestServer } from '../server.ts';

let server: TestServer | undefined;

async function start(options: TestOptions = {}) {
  await server?.close();
  server = await startTestServer(options);
  return server;
}

afterEach(async () => {
  await server?.close();
  server = undefined;
});

test('factors multiply exactly and round once, and a risk with no row is referred', async () => {
  const rows = [{ when: { input: 'annualMileage', max: 8000 }, factor: 1.005 }];
  const sam = await (
    await start({
      config: flatTariff([
        { id: 'a', rows },
        { id: 'b', otherwise: 0.98 },
      ]),
    })
  ).visitor();
  const proposal = await pricedProposal(sam);
  // 60000 x 1.005 x 0.98 / 12 = 4924.5, and 4925 x 3/28 = 527.7
  expect(proposal.first.quote.availablePaymentSchedules[0].totals).toMatchObject({
    totalPremium: 4925,
    taxAmount: 528,
    premium: 4397,
  });
  const { body } = await proposal.change(car('annualMileage', 8001));
  expect([body.status, body.quote.referralReasons[0].code]).toEqual(['REFERRAL', 'unpriced']);
});

test('an open quote follows renamed and moved questions, asks for new ones, and takes the new tariff', async () => {
  const { token } = await (await start()).visitor();
  const { path } = await pricedProposal(apiClient(server.url, token));
  const config = {
    ...flatTariff([]),
    'halden/sections/about-you.json': {
      inputs: [
        { name: 'homeOwnership', remove: true },
        {
          name: 'tenure',
          type: 'choice',
          renamedFrom: ['homeOwnership'],
          schema: { enum: ['Own', 'Rent'] },
        },
        { name: 'legalOwner', type: 'text' },
        { name: 'hasDog', type: 'yesNo', validation: { required: true } },
      ],
    },
    'halden/sections/your-car.json': (section) =>
      section.inputs.push({ name: 'legalOwner', remove: true }),
    'halden/wording/en/sections/about-you.json': {
      questions: {
        tenure: { label: 'Home?', options: { Own: 'Own', Rent: 'Rent' } },
        legalOwner: { label: 'Owner?' },
        hasDog: { label: 'Dog?' },
      },
    },
  };
  const sam = apiClient((await start({ config, keepData: true })).url, token);
  const { body: moved } = await sam.get(path);
  expect(moved.quote.insuredProfiles[0].data).toMatchObject({
    tenure: 'Own',
    legalOwner: 'PolicyHolder',
  });
  expect(moved.sections.filter(({ complete }) => !complete)).toEqual([
    { id: 'about-you', complete: false },
  ]);
  expect(priceOf((await sam.patch(path, { changes: [person('hasDog', false)] })).body)).toBe(5000);
});

test('a price lapses after its days, even when the start date is still ahead', async () => {
  const config = { 'halden/products/subscription.json': (product) => (product.quoteValidDays = 2) };
  const sam = await (await start({ config })).visitor();
  const proposal = await pricedProposal(
    sam,
    (answers) => (answers['start-date'].startDate = '2026-12-20'),
  );
  await server.setNow('2026-12-03T23:59:00Z');
  expect((await proposal.read()).status).toBe('QUOTE');
  await server.setNow('2026-12-04T00:00:00Z');
  expect((await proposal.read()).status).toBe('QUOTE_EXPIRED');
});

test.each([
  [true, [201, 201, 201]],
  [false, [201, 409, 409]],
])('with multiQuote %s, three quotes asked for at once give %j', async (multiQuote, statuses) => {
  const config = { 'halden/brand.json': (brand) => (brand.features = { multiQuote }) };
  const sam = await (await start({ config })).visitor();
  const replies = await Promise.all(
    [1, 2, 3].map(() => sam.post('/api/proposals', { schemeCode: 'subscription' })),
  );
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual(statuses);
});

test('a disabled scheme takes no new quote, and keeps the ones it has', async () => {
  const { token } = await (await start()).visitor();
  const { path } = await startProposal(apiClient(server.url, token));
  const config = { 'halden/products/subscription.json': (product) => (product.disabled = true) };
  const sam = apiClient((await start({ config, keepData: true })).url, token);
  const refused = await sam.post('/api/proposals', { schemeCode: 'subscription' });
  expect([refused.status, refused.body.code, (await sam.get(path)).status]).toEqual([
    409,
    'scheme-disabled',
    200,
  ]);
});

test("the host picks the brand, and one brand's token opens nothing of another's", async () => {
  const config = {
    'other/brand.json': { extends: 'halden', name: 'Other', origin: 'https://other.example' },
  };
  const { token } = await (await start({ config })).visitor();
  const get = (url, host) =>
    server.app.inject({ url, headers: { host, authorization: `Bearer ${token}` } });
  expect((await get('/api/site', 'other.example')).json().name).toBe('Other');
  expect((await get('/api/site', 'unclaimed.example')).json().name).toBe('Halden');
  expect((await get('/api/proposals', 'other.example')).statusCode).toBe(401);
});

test("an admin's question is not sent to a customer, and they cannot answer it", async () => {
  const input = {
    name: 'staffGrade',
    type: 'choice',
    schema: { enum: ['Platinum'] },
    conditional: { admin: true },
    validation: { required: true },
  };
  const config = {
    'halden/sections/your-car.json': (section) => section.inputs.push(input),
    'halden/wording/en/sections/your-car.json': {
      questions: { staffGrade: { label: 'Staff grade', options: { Platinum: 'Platinum' } } },
    },
  };
  const sam = await (await start({ config })).visitor();
  const { body: product } = await sam.get('/api/products/subscription');
  expect(JSON.stringify(product) + (await sam.get(product.validatorsUrl)).body).not.toMatch(
    /staffGrade|Platinum/,
  );
  const proposal = await pricedProposal(sam);
  const { status, body } = await proposal.change(car('staffGrade', 'Platinum'));
  expect([proposal.first.status, status, body.errors[0].path]).toEqual([
    'QUOTE',
    403,
    'staffGrade',
  ]);
});

test('a profile names its company when the product gives a question that role', async () => {
  const config = {
    'halden/product.json': (json: any) => (json.roles = { companyName: 'lastName' }),
  };
  const { first } = await pricedProposal(await (await start({ config })).visitor());
  expect(first.quote.insuredProfiles[0].companyName).toBe('Tarrow');
});
