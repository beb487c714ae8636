import { afterAll, beforeAll, expect, test } from 'vitest';
import { allDeadlines } from '#server/app/index.ts';
import { runDue, visitAt } from '#server/platform/index.ts';
import { formatRemarks, loadBook, proposals } from '#server/quotes/index.ts';
import { car, pricedProposal, priceOf } from '../../support/api-client.ts';
import { readDocument, textOf } from '../../support/documents.ts';
import { policyCalls } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { questionKinds } from '../../support/question-kinds.ts';
import { withUpsell } from '../../support/sales-config.ts';
import { acceptedFiles, pdfOf } from '../../support/sample-files.ts';
import { defaultNow, startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let customers = 0;
beforeAll(async () => {
  server = await startTestServer({ config: { ...withUpsell(), ...questionKinds } });
});
afterAll(() => server.close());

const headersOf = ({ token }, onBehalfOf?: string) => ({
  authorization: `Bearer ${token}`,
  ...(onBehalfOf && { 'x-on-behalf-of': onBehalfOf }),
});

async function send(
  headers,
  path: string,
  name = 'receipt.pdf',
  content = acceptedFiles.pdf,
  question = 'tools.receipt',
) {
  const body = new FormData();
  body.append('file', new File([new Uint8Array(content)], name));
  const url = `${server.url}${path}/files?question=your-car.${question}`;
  return (await fetch(url, { method: 'POST', headers, body })).json();
}

const fetchFile = (headers, path: string, { fileId }) =>
  fetch(`${server.url}${path}/files/${fileId}`, { headers });
const drill = (receipt?: object, worth: unknown = '£1,234.50') =>
  car('tools', [{ tool: 'drill', worth, receipt }]);
const faultsOf = ({ body }) => body.errors?.map(({ path, code }) => `${path} ${code}`);
const carOf = (proposal) => proposal.quote.insuredAssets[0].data;

async function newQuote() {
  const client = await server.user(`kinds${customers++}@example.com`);
  const proposal = await pricedProposal(client, (answers) => delete answers['contact-details']);
  return { ...proposal, client, headers: headersOf(client) };
}

test('the server reads, refuses and prices each kind as the form does', async () => {
  const { change, first } = await newQuote();
  expect(priceOf(first)).toBe(10_000);
  const { body } = await change(
    car('modifications', true),
    car('security', ['Safe', 'Tracker']),
    drill(),
  );
  expect(carOf(body)).toMatchObject({ security: ['Tracker', 'Safe'], tools: [{ worth: 1234.5 }] });
  const after = (await change(car('modifications', false))).body;
  expect([carOf(after).security, priceOf(after)]).toEqual([['Tracker'], 5000]);

  expect(faultsOf(await change(car('security', ['Alarm', 'None'])))).toEqual([
    'security exclusive',
  ]);
  expect(faultsOf(await change(drill(undefined, '1,15')))).toEqual(['tools.0.worth decimal']);
  expect(faultsOf(await change(car('total', 5)))).toEqual(['total invalid']);
  const tools = (last) =>
    car(
      'tools',
      [3000.1, 2999.7, last].map((worth) => ({ tool: 'saw', worth })),
    );
  expect((await change(tools(0.2))).status).toBe(200);
  expect((await change(tools(0.21))).body.errors).toMatchObject([
    { path: 'tools', code: 'tooMuch', message: 'We cover up to £6,000 in all' },
  ]);
});

test("a file is held to its question's limits, and only its own quote can name or fetch it", async () => {
  const [mine, theirs] = [await newQuote(), await newQuote()];
  const sending = (...file: [string, Buffer?, string?]) => send(mine.headers, mine.path, ...file);
  expect((await sending('a.rtf', acceptedFiles.rtf)).code).toBe('file-invalid-type');
  expect((await sending('a.png')).code).toBe('file-invalid-content');
  expect((await sending('a.pdf', pdfOf(10_241))).code).toBe('file-too-large');
  expect((await sending('a.pdf', undefined, 'survey')).errors).toMatchObject([
    { path: 'question' },
  ]);

  const file = await sending('a.pdf');
  expect(await sending('a.pdf')).toEqual(file);
  expect((await sending('a.pdf', pdfOf(99))).fileName).toBe('a (2).pdf');
  const refused = ['tools.0.receipt unknownFile'];
  expect(faultsOf(await theirs.change(drill(file)))).toEqual(refused);
  expect(faultsOf(await mine.change(drill({ ...file, fileName: 'b.pdf' })))).toEqual(refused);
  expect((await mine.change(drill(file))).status).toBe(200);
  for (const path of [mine.path, theirs.path])
    expect((await fetchFile(theirs.headers, path, file)).status).toBe(404);
  const reply = await fetchFile(mine.headers, mine.path, file);
  expect(reply.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(Buffer.from(await reply.arrayBuffer())).toEqual(acceptedFiles.pdf);
});

test('a file that staff add is kept from the customer', async () => {
  const { client, path } = await newQuote();
  const admin = await server.admin(client.userId);
  const file = await send(headersOf(admin, client.userId), path, 'survey.pdf', undefined, 'survey');
  await admin.patch(path, { changes: [car('survey', file)] });
  expect((await admin.get(`${path}/files`)).body).toEqual([{ label: 'Survey', file }]);
  expect((await client.get(`${path}/files`)).body).toEqual([]);
});

test('an upgrade keeps its file when the quote that it came from is deleted', async () => {
  const { client, headers, path, change } = await newQuote();
  const file = await send(headers, path);
  const upgrade = `/api/proposals/${(await change(drill(file))).body.upsellProposal.proposalCode}`;
  await client.patch(upgrade, { changes: [car('annualMileage', 7000)] });
  expect((await client.delete(path)).status).toBe(204);
  expect((await fetchFile(headers, upgrade, file)).status).toBe(200);
});

test('a back-book gives ticks by their values or their words', async () => {
  const brand = server.services.brands.forHost('');
  const loading = {
    visit: visitAt(brand, new Date(defaultNow)),
    book: brand.settings.retrieve.backBooks![0],
    product: brand.products.get('subscription')!,
  };
  const rows = ['"tracker, An alarm"', '"A safe, bolted in; Alarm"', 'Alarm; Dog'].map(
    (cell, at) => `B-${at},1980-01-01,M1 1AE,yes,${cell}`,
  );
  const load = (lines: string[]) =>
    loadBook(
      server.db,
      loading,
      Buffer.from(['reference,DOB,postcode,modifications,security', ...lines].join('\n')),
    );
  expect(formatRemarks('f', (await load(rows)).remarks)).toContain('"Dog" is not one of');
  await load(rows.slice(0, 2));
  const loaded = (await server.db.select().from(proposals)).filter(({ externalReference }) =>
    externalReference.startsWith('B-'),
  );
  expect(loaded.map(({ state }) => String(state.disclosure.asset.security)).toSorted()).toEqual([
    'Alarm,Safe',
    'Alarm,Tracker',
  ]);
});

test('the answers follow a quote onto its policy, documents, changes, personal data and renewal', async () => {
  const [quote, other] = [await newQuote(), await newQuote()];
  const { client, headers } = quote;
  const takenBack = await send(headers, quote.path, 'wrong.pdf');
  const receipt = await send(headers, quote.path);
  await quote.change(car('security', ['Alarm', 'Tracker']), drill(receipt));
  const policy = policyCalls(client, (await buy(client, quote, 'CARD')).policyId);
  const path = `/api/policies/${policy.policyId}`;
  const facts = textOf(await readDocument(client, policy.policyId, 'statement-of-facts'));
  expect(facts).toMatch(/An alarm, A tracker.*What is the drill worth\? £1,234\.50.*receipt\.pdf/);
  expect((await fetchFile(headers, path, takenBack)).status).toBe(404);

  const foreign = drill(await send(other.headers, other.path));
  expect(faultsOf(await policy.adjust(foreign))).toEqual(['tools.0.receipt unknownFile']);
  const photo = await send(headers, path, 'new.png', acceptedFiles.png);
  const { body: change } = await policy.adjust(car('security', ['None']), drill(photo, 99.99));
  expect(change.differences.map(({ after }) => after)).toEqual([
    'None of these',
    '£99.99',
    'new.png',
  ]);
  expect((await policy.commit(change)).status).toBe(200);

  const admin = await server.admin(client.userId, ['action:export-data']);
  expect((await admin.get(`${path}/files`)).body.map(({ file }) => file)).toEqual([receipt, photo]);
  const { records } = (await admin.get('/api/admin/customer/data')).body;
  expect(records.answer_files.map(({ content }) => content)).toContain(
    acceptedFiles.png.toString('base64'),
  );

  const later = new Date(Date.parse(defaultNow) + 345 * 86_400_000);
  await server.setNow(later.toISOString());
  await runDue(server.services, later, { log: server.app.log, kinds: allDeadlines });
  const renewal = `/api/proposals/${(await policy.read()).renewalProposal.proposalCode}`;
  expect(carOf((await client.get(renewal)).body)).toMatchObject({
    security: ['None'],
    tools: [{ worth: 99.99, receipt: photo }],
  });
  expect((await fetchFile(headers, renewal, photo)).status).toBe(200);
  expect(faultsOf(await client.patch(renewal, { changes: [foreign] }))).toEqual([
    'tools.0.receipt unknownFile',
  ]);
  const own = drill(await send(headers, renewal));
  expect((await client.patch(renewal, { changes: [own] })).status).toBe(200);
});
