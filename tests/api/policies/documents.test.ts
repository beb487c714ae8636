import { readdirSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { documentBodies } from '#server/policies/documents/tables.ts';
import {
  apiClient,
  changesFor,
  pricedProposal,
  readExample,
  startProposal,
} from '../../support/api-client.ts';
import { readDocument, readDocuments, textOf } from '../../support/documents.ts';
import { buy } from '../../support/purchase.ts';
import { startTestServer, type TestOptions, type TestServer } from '../server.ts';

let server: TestServer;

async function restart(options: TestOptions) {
  await server.close();
  server = await startTestServer({ ...options, keepData: true });
}

afterEach(async () => {
  vi.useRealTimers();
  await server.close();
});

async function policyFor(email: string, alter?: (answers: any) => void, example = 'standard') {
  const owner = await server.user(email);
  const withoutContact = (answers) => {
    delete answers['contact-details'];
    alter?.(answers);
  };
  const proposal = await pricedProposal(owner, withoutContact, example);
  for (const coverCode of readExample(example).optionalCovers ?? []) {
    await proposal.change({ changeType: 'ADD_COVER', coverCode });
  }
  const { policyId, policyNumber } = await buy(owner, proposal);
  return { owner, policyId, policyNumber, path: `/api/documents/policy/${policyId}` };
}

const idsOf = ({ body }) => body.map(({ docId }) => docId);
const publicPath = (version: string, id: string) =>
  `/content/subscription/${version}/documents/brackwater.${id}.html`;

describe('before buying', () => {
  test("an optional cover's documents are listed once it is chosen, and need no token", async () => {
    server = await startTestServer();
    const sam = await server.visitor();
    const proposal = await pricedProposal(sam);
    const list = () => sam.get(`${proposal.path}/documents`);
    expect(idsOf(await list())).toEqual(['ipid', 'policy-wording', 'business-terms']);

    await proposal.change(
      { changeType: 'ADD_COVER', coverCode: 'legal_expenses' },
      { changeType: 'ADD_COVER', coverCode: 'excess_assist' },
    );
    const { body } = await list();
    expect(body).toHaveLength(7);
    for (const { docId, title, location } of body) {
      expect(location).toBe(publicPath('2026-12', docId));
      const page = await server.anyone.get(location);
      expect(page.headers.get('content-type')).toContain('text/html');
      expect(page.body).toContain(`<h1>${title}</h1>`);
      expect(page.body).toContain('Illustrative only');
    }
    expect((await (await server.visitor()).get(`${proposal.path}/documents`)).status).toBe(404);
  });

  test('a policy document, another insurer and an unknown edition have no public address', async () => {
    server = await startTestServer();
    for (const path of [
      publicPath('2026-12', 'policy-certificate'),
      publicPath('2026-12', 'parts%2Flayout'),
      publicPath('1999-01', 'ipid'),
      publicPath('2026-12', 'ipid').replace('brackwater', 'other'),
    ]) {
      expect([path, (await server.anyone.get(path)).status]).toEqual([path, 404]);
    }
  });
});

describe("a policy's documents", () => {
  test('the certificate gives the six items of Form A in order, and ends with the term', async () => {
    server = await startTestServer();
    const { owner, policyId, policyNumber } = await policyFor(
      'a@example.com',
      undefined,
      'young-driver',
    );
    const text = textOf(await readDocument(owner, policyId, 'policy-certificate'));
    const inOrder = [
      `Certificate number ${policyNumber}/1`,
      'AB12 CDE',
      'Sam Tarrow',
      '12:0\\d on 1 December 2026',
      '23:59 on 30 November 2027',
      'Sam Tarrow Robin Tarrow',
      'one regular place of work',
      'We hereby certify',
    ];
    expect(text).toMatch(new RegExp(inOrder.join('.*')));
  });

  test('the schedule adds the voluntary excess where it applies, and names each endorsed driver', async () => {
    server = await startTestServer();
    const { owner, policyId } = await policyFor('a@example.com', undefined, 'young-driver');
    const text = textOf(await readDocument(owner, policyId, 'policy-schedule'));
    expect(text).toContain('Accidental damage £250 £300 £550');
    expect(text).toContain('Windscreen repair £25 £0 £25');
    expect(text).toContain('Young driver excess Applies to Robin Tarrow An extra £150');
    expect(text).toContain('Legal expenses (added by you)');
    expect(text).not.toContain('Excess assist');
  });

  const examples = readdirSync(packagePath('product-config/halden/examples'))
    .map((file) => file.replace('.json', ''))
    .filter((name) => readExample(name).expect.status === 'QUOTE');

  test.each(examples)('nothing is left unfilled for the example %s', async (example) => {
    server = await startTestServer();
    const { owner, policyId } = await policyFor('a@example.com', undefined, example);
    const documents = await readDocuments(owner, policyId);
    expect(Object.keys(documents).length).toBeGreaterThanOrEqual(6);
    for (const html of Object.values(documents)) {
      expect(html).not.toMatch(/\{\{|\{%|undefined|NaN|\[object|&amp;#?\w+;/);
      expect(html).not.toMatch(/<(td|dd|li|p|strong|small)>\s*<\/\1>/);
    }
  });

  test('only their owner can list them or get a link', async () => {
    server = await startTestServer();
    const { owner, path, policyId } = await policyFor('a@example.com');
    const others = [await server.user('b@example.com'), await server.visitor(), server.anyone];
    for (const address of [
      path,
      `${path}/policy-schedule?documentType=policy`,
      `/api/policies/${policyId}/disclosures`,
    ]) {
      const replies = await Promise.all([owner, ...others].map((client) => client.get(address)));
      expect(replies.map(({ status }) => status)).toEqual([200, 404, 403, 401]);
    }
    expect((await owner.get(`${path}/legal-ipid`)).status).toBe(404);
  });

  test('a link lasts five real minutes, whatever the sandbox clock says', async () => {
    server = await startTestServer();
    const { owner, path } = await policyFor('a@example.com');
    const { location } = (await owner.get(`${path}/policy-schedule`)).body;
    const start = Date.now();
    await server.setNow('2027-03-01T12:00:00Z');
    vi.useFakeTimers({ toFake: ['Date'], now: start + 290_000 });
    const fresh = await fetch(location);
    expect([fresh.status, fresh.headers.get('cache-control')]).toEqual([200, 'no-store']);
    vi.setSystemTime(start + 301_000);
    const stale = await fetch(location);
    expect(stale.status).toBe(410);
    expect(await stale.text()).toContain('This link has expired');
  });

  test('a link that is altered, cut short or unsigned opens nothing', async () => {
    server = await startTestServer();
    const linkOf = async (email) => {
      const { owner, path } = await policyFor(email);
      const { location } = (await owner.get(`${path}/policy-schedule`)).body;
      return new URL(location).searchParams.get('link').split('.');
    };
    const [header, claims, signature] = await linkOf('a@example.com');
    const [, otherClaims] = await linkOf('b@example.com');
    const unsigned = Buffer.from('{"alg":"none"}').toString('base64url');
    for (const link of [
      `${header}.${otherClaims}.${signature}`,
      `${header}.${claims}.${signature.slice(0, 20)}`,
      `${unsigned}.${claims}.`,
      '',
    ]) {
      const { status, body } = await server.anyone.get(`/api/documents/open?link=${link}`);
      expect([status, body.includes('Tarrow')]).toEqual([404, false]);
    }
  });

  test('they stay as sold after the configuration changes and the server restarts', async () => {
    server = await startTestServer();
    const { owner, policyId } = await policyFor('a@example.com');
    const sold = await readDocuments(owner, policyId);
    await restart({
      config: {
        'halden/products/subscription.json': (product) => (product.wordingVersion = '2027-01'),
        'halden/brand.json': (brand) => (brand.support.phone = '020 7946 0999'),
        'halden/underwriting.json': (rules) =>
          (rules.excesses = [{ id: 'accidental_damage', amount: 400 }]),
        'halden/content/en/documents/policy-schedule.liquid': 'Rewritten',
      },
    });
    expect(await readDocuments(apiClient(server.url, owner.token), policyId)).toEqual(sold);
    const ipid = async (version) => (await server.anyone.get(publicPath(version, 'ipid'))).body;
    expect(await ipid('2027-01')).toContain('accidental damage £400');
    expect(await ipid('2026-12')).toContain('accidental damage £250');
  });

  test('a wording is stored once for two policies, and the database refuses to change it', async () => {
    server = await startTestServer();
    await policyFor('a@example.com');
    await policyFor('b@example.com');
    // Three of its own for each policy, and the IPID, wording and terms between them.
    expect(await server.db.$count(documentBodies)).toBe(9);
    for (const table of ['document_bodies', 'policy_documents', 'disclosure_records']) {
      await expect(server.db.execute(sql.raw(`delete from ${table}`))).rejects.toMatchObject({
        cause: { message: `${table} is append-only` },
      });
    }
  });

  test('a name that a template gets wrong does not undo the sale', async () => {
    const config = {
      'halden/content/en/documents/policy-schedule.liquid':
        '{{ policy.number }}{{ answers.towbar.text }}',
    };
    server = await startTestServer({ config });
    const { owner, policyId, policyNumber } = await policyFor('a@example.com');
    expect(await readDocument(owner, policyId, 'policy-schedule')).toBe(policyNumber);
  });
});

describe('the confirmation e-mail', () => {
  async function confirmation() {
    const find = async () =>
      (await server.anyone.get('/sandbox/inbox')).body.filter(({ subject }) =>
        subject.includes('is confirmed'),
      );
    await expect.poll(find, { timeout: 15_000 }).toHaveLength(1);
    return (await find())[0];
  }

  test('gives the number, car, start and price, and a way to the documents', async () => {
    server = await startTestServer();
    const { owner, policyId, policyNumber } = await policyFor('a@example.com');
    const { quote } = (await owner.get(`/api/policies/${policyId}`)).body.currentPolicyVersion;
    const pounds = (quote.availablePaymentSchedules[0].totals.totalPremium / 100).toFixed(2);
    const { to, text } = await confirmation();
    expect(to).toBe('a@example.com');
    expect(text).toContain(`Policy number: ${policyNumber}`);
    expect(text).toMatch(/Car: \d{4} Volvo .*, AB12 CDE/);
    expect(text).toMatch(/Cover starts: 12:0\d on 1 December 2026/);
    expect(text).toContain(`Price: £${pounds} a month`);
    expect(text).toContain(`${server.url}/subscription/policy/${policyId}`);
  });

  test('a discount that ends is given with the price after it, as on the schedule', async () => {
    const extras = ['legal_expenses', 'ncb_protection', 'excess_assist'];
    const lines = ['main', ...extras].map((id) => ({ id, base: 67_200 }));
    server = await startTestServer({
      config: {
        'halden/tariffs/flat.json': { taxPercent: 12, lines },
        'halden/products/subscription.json': (product) => (product.tariff = 'flat'),
      },
    });
    const sam = await server.visitor();
    const proposal = await startProposal(sam, { promoCode: 'WELCOME10' });
    const { answers } = readExample();
    answers['start-date'].startDate = '2026-12-31';
    await sam.patch(proposal.path, { applyRating: true, changes: changesFor(answers) });
    const { policyId } = await buy(sam, proposal);
    const { text, to } = await confirmation();
    expect(text).toMatch(/£50.40 a month, .* then £56.00 a month from 31 March 2027/);
    const schedule = textOf(await readDocument(await server.user(to), policyId, 'policy-schedule'));
    expect(schedule).toContain(
      'Discount -£5.00 -£0.60 -£5.60 Each month, at first £45.00 £5.40 £50.40',
    );
    // 3 x £50.40 + 9 x £56
    expect(schedule).toContain('12 monthly payments come to £655.20');
  });

  test('markup in a name stays text, there and in every document', async () => {
    server = await startTestServer();
    const name = '<b>O’Brannock</b>';
    const escaped = '&lt;b&gt;O’Brannock&lt;/b&gt;';
    const send = vi.spyOn(server.services.providers.mail, 'send');
    const rename = (answers) => {
      for (const driver of [answers['about-you'], ...answers['additional-drivers']]) {
        Object.assign(driver, { firstName: name, lastName: name });
      }
    };
    const { owner, policyId } = await policyFor('a@example.com', rename, 'young-driver');
    const documents = await readDocuments(owner, policyId);
    for (const html of Object.values(documents)) expect(html).not.toContain('<b>');
    for (const id of ['policy-certificate', 'policy-schedule', 'statement-of-facts']) {
      expect(documents[id]).toContain(escaped);
    }
    expect((await confirmation()).text).toContain(`Hello ${name},`);
    const { html } = send.mock.calls.find(([{ subject }]) => subject.includes('confirmed'))[0];
    expect(html).toContain(`Hello ${escaped},`);
    expect(html).not.toContain('<b>');
  });
});
