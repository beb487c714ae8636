// Seeded requests, valid and spoilt, to every route of the OpenAPI document.
import { createHmac } from 'node:crypto';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { afterEach, describe, expect, test } from 'vitest';
import { stripeSigner } from '#sandbox/cards/simulator.ts';
import { chanceFrom, seeds, type Chance } from '../../support/chance.ts';
import { newPartner } from '../../support/partners.ts';
import {
  jsonOf,
  placesIn,
  spoil,
  urlOf,
  validParts,
} from '../../support/requests/generated-request.ts';
import { sceneConfig, setScenes } from '../../support/requests/route-scenes.ts';
import { acceptedFiles } from '../../support/sample-files.ts';
import { operationsOf, type Operation } from '../../support/requests/sample-request.ts';
import { startTestServer, type TestServer } from '../server.ts';

/** How many spoilt requests a route gets for each value that it takes. */
const perValue = Number(process.env.PROOF_REQUESTS ?? 2);

let server: TestServer;
afterEach(() => server.close());

const nameOf = ({ method, path }: Operation) => `${method} ${path.replace('/api', '')}`;
const query = async (text: string) => (await server.connection.executeSql(text)).rows;

/** The routes that take any answer to any question. */
const wideRoutes = /^(POST \/policyAdjustments|PATCH \/proposals\/{\w+}|POST \/form.*)$/;

function encode({ path }: Operation, body: any, chance: Chance | undefined) {
  if (/\/upload\/stage|\/files$/.test(path) && body) {
    const { name, fileName, type } = body;
    const text = (value) => (typeof value === 'string' ? value : jsonOf(value));
    const head = `--edge\r\nContent-Disposition: form-data; name="${text(name)}"; filename="${text(fileName)}"\r\nContent-Type: ${text(type)}\r\n\r\n`;
    const parts = [head, acceptedFiles.pdf, chance?.oneIn(8) ? '' : '\r\n--edge--\r\n'];
    const payload = Buffer.concat(parts.map((part) => Buffer.from(part as string)));
    return { payload, headers: { 'content-type': 'multipart/form-data; boundary=edge' } };
  }
  const whole = jsonOf(body) ?? '';
  const payload = chance?.oneIn(25) ? whole.slice(0, whole.length / 2) : whole;
  const signatures = path.includes('/webhooks/') && {
    ...stripeSigner('whsec_sandbox')(payload),
    'webhook-signature': createHmac('sha256', 'sandbox').update(payload).digest('hex'),
  };
  return { payload, headers: { 'content-type': 'application/json', ...signatures } };
}

/** Checks a reply against the published document, and not the server's own copy of the schemas. */
function replyChecker(document: any) {
  const ajv = addFormats(new Ajv({ strict: false, validateSchema: false, inlineRefs: false }));
  ajv.addSchema({ components: document.components }, 'api');
  const validators = new Map<string, ReturnType<typeof ajv.compile>>();
  return ({ responses }: any, { statusCode, headers, body }): string | undefined => {
    if (statusCode >= 500) return `answered ${statusCode}`;
    const type = String(headers['content-type']).split(';')[0];
    const described = responses[statusCode] ?? responses.default;
    if (statusCode === 204) return responses[204] && !body ? undefined : 'is an undescribed 204';
    const content = described.content?.[type] ?? described.content?.['*/*'];
    if (!content) return `is an undescribed ${statusCode} ${type}`;
    if (!type.includes('json')) return undefined;
    const schema = JSON.stringify(content.schema).replaceAll('"#/', '"api#/');
    const validate = validators.get(schema) ?? ajv.compile(JSON.parse(schema));
    validators.set(schema, validate);
    return validate(JSON.parse(body)) ? undefined : ajv.errorsText(validate.errors);
  };
}

describe.runIf(process.env.TEST_DATABASE_URL)('generated requests', () => {
  test.each(seeds)(
    'get no 500 and no reply outside its schema, from seed %i',
    async (seed) => {
      server = await startTestServer({ config: sceneConfig });
      const document = (await server.anyone.get('/api/openapi.json')).body;
      const faultIn = replyChecker(document);
      const { adminToken, sceneFor } = await setScenes(server, chanceFrom(seed));
      const partner = await newPartner(server.url, ['quotes', 'events', 'reports']);
      const [faults, neverAccepted]: string[][] = [[], []];

      async function send(route: Operation, known: any, chance: Chance, spoilt: number) {
        const parts = validParts(document, route, known, chance);
        for (let count = 0; count < spoilt; count += 1) spoil(parts, chance);
        const { payload, headers } = encode(route, parts.body, spoilt ? chance : undefined);
        const isAdmin = ['admin', 'staff'].includes(route['x-access']!) || chance.oneIn(4);
        const { client, userId } = known.customer;
        const caller = isAdmin
          ? { authorization: `Bearer ${adminToken}`, 'x-on-behalf-of': userId }
          : { authorization: `Bearer ${client.token}` };
        const language = chance.pick(['en-GB', 'en-GB', 'cy', '*;q=x']);
        const url = urlOf(route, parts);
        const reply = await server.app.inject({
          method: route.method as 'GET',
          url,
          payload,
          headers: {
            ...headers,
            ...(route['x-scope'] ? { authorization: `Bearer ${partner.token}` } : caller),
            'accept-language': language,
            host: new URL(server.url).host,
          },
        });
        const fault = faultIn(route, reply);
        if (fault)
          faults.push(
            `${route.method} ${url.slice(0, 200)} ${String(payload).slice(0, 600)}: ${fault}`,
          );
        // What is accepted must also survive being put on a policy, and into its documents.
        if (reply.statusCode === 201 && reply.json().outcome === 'ALLOWED' && !reply.json().ending)
          await client.post(`/api/policyAdjustments/${reply.json().adjustmentId}/commit`);
        return reply;
      }

      // Reads come last, so that they meet whatever the writes have stored.
      const isRead = ({ method }: Operation) => Number(method === 'GET');
      for (const route of operationsOf(document).toSorted((a, b) => isRead(a) - isRead(b))) {
        const name = nameOf(route);
        const [known, chance] = [await sceneFor(name), chanceFrom(`${seed} ${name}`)];
        const places = placesIn(validParts(document, route, known, chance)).length;
        const replies = [];
        for (let count = perValue * (wideRoutes.test(name) ? 20 : places); count > 0; count -= 1)
          replies.push(await send(route, known, chance, chance.pick([1, 1, 1, 2])));
        const isAccepted = () => replies.some(({ statusCode }) => statusCode < 300);
        for (let count = 0; count < 2 || (count < 20 && !isAccepted()); count += 1)
          replies.push(await send(route, known, chance, 0));
        if (!isAccepted()) neverAccepted.push(`${name}: ${replies.at(-1).body}`);
      }
      // Nor may anything that was stored break a job, a bill or a renewal.
      await server.setNow('2028-01-03T12:00:00Z');
      await server.anyone.post('/sandbox/clock', { now: '2028-01-03T13:00:00Z' });
      const stuck = await query(`select name from pgboss.job where state in ('retry', 'failed')
        union all select kind from deadlines where run_at <> due_at`);
      expect({ faults, neverAccepted, stuck }).toEqual({
        faults: [],
        neverAccepted: [],
        stuck: [],
      });
    },
    240_000 + perValue * 30_000,
  );
});
