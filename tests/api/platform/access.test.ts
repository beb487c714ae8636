// Every route in the OpenAPI document, called by each kind of caller with one customer's records.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { car, pricedProposal } from '../../support/api-client.ts';
import { onlineClaims, reportClaim } from '../../support/claims.ts';
import { newPartner } from '../../support/partners.ts';
import { policyholder } from '../../support/policy.ts';
import { sendFile } from '../../support/sample-files.ts';
import {
  operationsOf,
  sampleRequest,
  type Operation,
} from '../../support/requests/sample-request.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let document: any;
let operations: Operation[];
/** The owner's ids, by the name that routes give them. A new kind of record needs a line here. */
let owned: Record<string, string>;
let ownerId: string;
let policyFileId: string;
const callers: Record<string, Record<string, string>> = {};

const tarn = { host: 'tarn.localhost' };
const others = {
  docId: 'policy-schedule',
  form: 'your-car',
  purpose: 'identity',
  schemeCode: 'subscription',
  email: 'sam.tarrow@example.com',
  successUrl: '/paid',
  cancelUrl: '/not-paid',
};

async function signedIn(email: string, permissions: string[], headers = {}) {
  const payload = { email, permissions };
  const reply = await server.app.inject({
    method: 'POST',
    url: '/sandbox/users',
    headers,
    payload,
  });
  return { authorization: `Bearer ${reply.json().accessToken}` };
}

beforeAll(async () => {
  server = await startTestServer({
    config: { ...onlineClaims, 'tarn/brand.json': () => undefined },
  });
  document = (await server.anyone.get('/api/openapi.json')).body;
  operations = operationsOf(document);

  const { client, policyId, policyNumber, email, adjust } = await policyholder(server.url);
  const quote = await pricedProposal(client, (answers) => delete answers['contact-details']);
  await reportClaim(server.url, { policyId });
  await sendFile(server.url, client, `/documents/upload/stage/${policyId}`);
  const keep = (holder: string) =>
    sendFile(server.url, client, `${holder}/files?question=evidence.licence`);
  policyFileId = (await keep(`/policies/${policyId}`)).fileId;
  const files = { fileNames: ['licence.pdf'], purpose: 'identity' };
  await client.post(`/api/documents/upload/commit/${policyId}`, files);
  const first = async (path: string) => (await client.get(`/api${path}`)).body[0];
  const { accountId } = await first('/customerAccounts');
  owned = {
    policyId,
    policyNumber,
    accountId,
    proposalCode: quote.code,
    clientReference: quote.code,
    source: quote.code,
    statementId: (await first(`/customerAccounts/${accountId}/statements`)).statementId,
    claimReference: 'CL-1',
    fileId: (await keep(`/proposals/${quote.code}`)).fileId,
    adjustmentId: (await adjust(car('annualMileage', 12_000))).body.adjustmentId,
    uploadId: (await first(`/policies/${policyId}/uploads`)).uploadId,
  };
  ownerId = (await server.user(email)).userId;

  const all = [
    ...knownPermissions([]),
    ...operations.flatMap((each) => each['x-permission'] ?? []),
  ];
  const forOwner = { 'x-on-behalf-of': ownerId };
  const stranger = await server.user('stranger@example.com');
  const admin = await signedIn('all@example.com', [...new Set(all)]);
  const tarnCustomer = await signedIn(email, [], tarn);
  const powerless = all.filter((name) => name !== 'access:impersonate');
  const withKey = async (scopes: string[]) => ({
    authorization: `Bearer ${(await newPartner(server.url, scopes, { partner: 'Rival' })).token}`,
  });
  const partner = await withKey(['quotes', 'events', 'reports']);
  Object.assign(callers, {
    nobody: {},
    partner,
    partnerAtTarn: { ...partner, ...tarn },
    quotingPartner: await withKey(['quotes']),
    listeningPartner: await withKey(['events']),
    visitor: { authorization: `Bearer ${(await server.visitor()).token}` },
    owner: { authorization: `Bearer ${client.token}` },
    stranger: { authorization: `Bearer ${stranger.token}` },
    tarnCustomer,
    tarnCustomerAtHome: { ...tarnCustomer, ...tarn },
    notAnAdmin: { ...(await signedIn('none@example.com', [...new Set(powerless)])), ...forOwner },
    plainAdmin: { ...(await signedIn('plain@example.com', ['access:impersonate'])), ...forOwner },
    strangersAdmin: { ...admin, 'x-on-behalf-of': stranger.userId },
    admin: { ...admin, ...forOwner },
  });
});
afterAll(() => server.close());

const gates = /^(unauthorized|(sign-in|admin|permission|scope)-required|blocked-for-admins)$/;
const isForAdmins = (route: Operation) => ['admin', 'staff'].includes(route['x-access']!);

const asCustomer = (route: Operation) => (isForAdmins(route) ? '403 admin-required' : undefined);
const asAdmin = (route: Operation) =>
  route['x-blocked-for-admins'] ? '403 blocked-for-admins' : undefined;

interface Rule {
  /** How the route must turn this caller away before it looks at any record. */
  refusal: (route: Operation) => string | undefined;
  owns?: true;
  /** The scopes of its key. Partners' routes take nothing else, and no other route takes a key. */
  scopes?: string[];
}

const withScopes = (...scopes: string[]): Rule => ({
  scopes,
  refusal: (route) => (scopes.includes(route['x-scope']!) ? undefined : '403 scope-required'),
});

// Those who own the records come last, because their calls change them.
const rules: Record<string, Rule> = {
  nobody: { refusal: () => '401 unauthorized' },
  partner: withScopes('quotes', 'events', 'reports'),
  partnerAtTarn: { refusal: () => '401 unauthorized' },
  quotingPartner: withScopes('quotes'),
  listeningPartner: withScopes('events'),
  visitor: {
    refusal: (route) => (route['x-access'] === 'user' ? '403 sign-in-required' : asCustomer(route)),
  },
  stranger: { refusal: asCustomer },
  tarnCustomer: { refusal: () => '401 unauthorized' },
  tarnCustomerAtHome: { refusal: asCustomer },
  notAnAdmin: { refusal: () => '403 admin-required' },
  strangersAdmin: { refusal: asAdmin },
  owner: { refusal: asCustomer, owns: true },
  plainAdmin: {
    refusal: (route) => asAdmin(route) ?? (route['x-permission'] && '403 permission-required'),
    owns: true,
  },
  admin: { refusal: asAdmin, owns: true },
};

/** What is wrong with the route's answer to this caller, if anything. */
async function faultIn(route: Operation, who: string): Promise<string | undefined> {
  const { refusal, owns, scopes } = rules[who];
  // Later calls still need the records, so those who could delete them name ones that do not exist.
  const records = owns && route.method === 'DELETE' ? {} : owned;
  const file = route.path.startsWith('/api/policies/') && { fileId: policyFileId };
  const request = sampleRequest(document, route, { ...others, ...records, ...file });
  const method = route.method as 'GET';
  const { statusCode, body } = await server.app.inject({
    method,
    ...request,
    headers: callers[who],
  });
  const code = statusCode >= 400 ? JSON.parse(body).code : '';
  const got = `${statusCode} ${code}`;
  const hasRightToken = (route['x-access'] === 'partner') === (scopes !== undefined);
  const expected = hasRightToken ? refusal(route) : '401 unauthorized';
  if (expected) return got === expected ? undefined : `${got}, not ${expected}`;
  if (gates.test(code)) return `${got}, though it is open to them`;

  const ids = Object.values(owned);
  const namesRecord = ids.some((id) => JSON.stringify(request).includes(id));
  // This shows that a stranger's 404 is about who asks, and not about a record that is missing.
  if (owns) return namesRecord && method === 'GET' && statusCode === 404 ? got : undefined;
  // The queue is of every customer's work, whomever the admin is acting for.
  if (route.path === '/api/admin/work') return undefined;
  if (statusCode < 300 && [...ids, ownerId].some((id) => body.includes(id)))
    return 'it leaks an id';
  const isHidden = statusCode === 404 || body === '[]';
  return namesRecord && !isHidden ? `${got} for someone else's record: ${body}` : undefined;
}

const nameOf = ({ method, path }: Operation) => `${method} ${path}`;

test('every route states who may call it', () => {
  const stated = ['anyone', 'session', 'user', 'admin', 'staff', 'partner'];
  expect(operations.length).toBeGreaterThan(70);
  expect(operations.filter((each) => !stated.includes(each['x-access']!)).map(nameOf)).toEqual([]);
  expect(Object.values(owned)).not.toContain(undefined);
});

test('a route that is open to anyone names no record', () => {
  const open = operations.filter((each) => each['x-access'] === 'anyone');
  const naming = open.filter((route) => {
    const request = JSON.stringify(sampleRequest(document, route, owned));
    return Object.values(owned).some((id) => request.includes(id));
  });
  expect(naming.map(nameOf)).toEqual([]);
});

test.each(Object.keys(rules))('every other route treats %s as its rule says', async (who) => {
  const faults: string[] = [];
  for (const route of operations.filter((each) => each['x-access'] !== 'anyone')) {
    const fault = await faultIn(route, who);
    if (fault) faults.push(`${nameOf(route)}: ${fault}`);
  }
  expect(faults).toEqual([]);
});
