import { readdirSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { customerQuestions } from '#domain/documents/stored-answers.ts';
import { flatten } from '#renderer/engine/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { exampleOn } from '../../support/partners.ts';
import { questionKinds } from '../../support/question-kinds.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;

async function quoteAt(host: string, payload: object) {
  const post = (url: string, body: object, headers = {}) =>
    server.app.inject({ method: 'POST', url, payload: body, headers: { host, ...headers } });
  const { key } = (await post('/sandbox/keys', { scopes: ['quotes'] })).json();
  return (await post('/api/partner/quotes', payload, { authorization: `Bearer ${key}` })).json();
}

describe.each(['halden', 'tarn', 'purlin'])('%s', (id) => {
  beforeAll(async () => void (server = await startTestServer()));
  afterAll(() => server.close());

  const host = `${id}.localhost`;
  const folder = packagePath('product-config', id, 'examples');
  const examples = readdirSync(folder).map((name) => ({
    name,
    ...JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')),
  }));
  const documentOf = async () =>
    (await server.app.inject({ url: '/api/openapi.json', headers: { host } })).json();

  test.each(examples)('$name gets its outcome, and no reasons', async (example) => {
    const { scheme: schemeCode, answers, expect: expected, optionalCovers, promotion } = example;
    const { status, premium, validUntil, ...rest } = await quoteAt(host, { schemeCode, answers });
    expect(status).toBe(expected.status);
    expect(rest).toEqual({ quoteId: expect.any(String), url: expect.stringContaining(host) });
    expect([premium, validUntil].map(Boolean)).toEqual(Array(2).fill(status === 'QUOTE'));
    if (optionalCovers || promotion || !expected.premium) return;
    const { commission: _notTold, ...told } = expected.premium;
    expect(premium).toMatchObject(told);
    expect(premium).not.toHaveProperty('commission');
  });

  test("the OpenAPI document accepts each example, by its product's own schema", async () => {
    const { components } = await documentOf();
    const ajv = new Ajv2020({ strict: false, validateFormats: false, multipleOfPrecision: 6 });
    ajv.addSchema({ components }, 'api');
    const accepts = ajv.compile({ $ref: 'api#/components/schemas/PartnerQuoteRequest' });
    for (const { scheme: schemeCode, answers } of examples) {
      expect(accepts({ schemeCode, answers }) || accepts.errors).toBe(true);
      expect(accepts({ schemeCode, answers: { ...answers, 'about-you': {} } })).toBe(false);
    }
  });

  test("those schemas name none of staff's questions, and no referral rule", async () => {
    const { schemas } = (await documentOf()).components;
    const { products } = server.services.brands.forHost(host);
    const questionsOf = (product) => product.questionnaire.sections.flatMap(flatten);
    // A question that one scheme leaves out is no secret, if another asks it of customers.
    const asked = [...products.values()].flatMap((product) =>
      questionsOf(product).flatMap(({ id, input }) =>
        customerQuestions(product).has(id) ? input.name : [],
      ),
    );
    for (const [code, product] of products) {
      const secrets = [
        ...questionsOf(product).flatMap(({ input }) =>
          asked.includes(input.name) ? [] : input.name,
        ),
        // An id that is a plain word, such as "claims", is in the questions' own titles too.
        ...product.definition.underwriting.referrals.flatMap(
          (rule) => rule.id.match(/.+[A-Z].*/) ?? [],
        ),
      ];
      expect(secrets.length).toBeGreaterThan(3);
      const words = JSON.stringify(schemas[`PartnerQuoteRequest.${code}`]).split(/[^\w-]+/);
      expect(secrets.filter((secret) => words.includes(secret))).toEqual([]);
    }
  });
});

describe('a faulty request', () => {
  beforeAll(async () => void (server = await startTestServer({ config: questionKinds })));
  afterAll(() => server.close());

  function quoteWith(alter: (answers: any) => unknown) {
    const answers = exampleOn('2026-12-08', 'young-driver');
    alter(answers);
    return quoteAt('localhost', { schemeCode: 'subscription', answers });
  }
  const receipt = { fileId: 'another-quote-s', fileName: 'receipt.pdf', size: 10 };

  test.each<[string, (answers: any) => unknown]>([
    ['your-car.annualMileage required', (all) => delete all['your-car'].annualMileage],
    ['your-car.colour unknown', (all) => (all['your-car'].colour = 'red')],
    ['your-boat unknownSection', (all) => (all['your-boat'] = {})],
    ['start-date.startDate required', (all) => delete all['start-date']],
    ['start-date.startDate required', (all) => (all['start-date'] = null)],
    ['start-date invalid', (all) => (all['start-date'] = [])],
    ['additional-drivers invalid', (all) => (all['additional-drivers'] = {})],
    [
      'additional-drivers.0.dateOfBirth invalid',
      (all) => (all['additional-drivers'][0].dateOfBirth = '2007-02-30'),
    ],
    [
      'tools.0.receipt unknownFile',
      (all) => (all['your-car'].tools = [{ tool: 'Saw', worth: 10, receipt }]),
    ],
  ])('is told "%s", and stores nothing', async (fault, alter) => {
    const { status, errors } = await quoteWith(alter);
    expect([status, ...errors.map(({ path, code }) => `${path} ${code}`)]).toEqual([422, fault]);
    expect(await server.db.$count(proposals)).toBe(0);
  });

  test('is told all its faults at once, up to a hundred', async () => {
    const { errors } = await quoteWith((all) => {
      Object.assign(all['your-car'], { colour: 'red', annualMileage: -1 });
    });
    expect(errors.map(({ path }) => path)).toEqual(['your-car.colour', 'your-car.annualMileage']);
    const many = Array.from({ length: 5000 }, (_, at) => [`key${at}`, at]);
    const flood = await quoteWith((all) => (all['your-car'] = Object.fromEntries(many)));
    expect(flood.errors).toHaveLength(100);
  });

  test.each([true, 'no answer', null])(
    "cannot tell staff's question from a misspelt one, by answering %s",
    async (value) => {
      const replyTo = async (name: string) =>
        JSON.stringify(await quoteWith((all) => (all['your-cover'][name] = value)));
      expect(await replyTo('ncdProofSeen')).toBe(
        (await replyTo('nonsense')).replaceAll('nonsense', 'ncdProofSeen'),
      );
    },
  );
});
