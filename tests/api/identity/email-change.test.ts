import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { apiClient, pricedProposal } from '../../support/api-client.ts';
import { policyholder } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { mailedCode, providerClient } from '../../support/sign-in/sign-in-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer()));
afterEach(() => server.close());

const whoIs = async (client) => (await client.get('/api/policyholder')).body;
const policiesOf = async (client) => (await client.get('/api/policies')).body;

async function noticeTo(address: string) {
  const find = async () =>
    (await server.anyone.get('/sandbox/inbox')).body.find(
      ({ to, subject }) => to === address && subject.endsWith('has changed'),
    );
  await expect.poll(find, { timeout: 20_000 }).toBeDefined();
  return (await find()).text;
}

describe('a customer', () => {
  const ask = (client, email: string) => client.post('/api/policyholder/email', { email });
  const confirm = (client, code: string) =>
    client.post('/api/policyholder/email/confirm', { code });

  test('changes address with a code sent to the new one, and the old one is told', async () => {
    const { client, email } = await policyholder(server.url);
    expect((await ask(client, ' new@example.com ')).status).toBe(204);
    const code = await mailedCode(server.url, 'new@example.com');
    expect((await confirm(client, `${code}0`)).body.code).toBe('wrong-code');
    expect((await confirm(await server.user('other@example.com'), code)).status).toBe(422);
    expect((await whoIs(client)).email).toBe(email);

    expect((await confirm(client, code)).body.email).toBe('new@example.com');
    expect((await confirm(client, code)).status).toBe(422);
    expect(await noticeTo(email)).not.toContain('new@example.com');
    expect(await policiesOf(await server.user('new@example.com'))).toHaveLength(1);
    expect(await policiesOf(await server.user(email))).toEqual([]);
  });

  test('learns that an address is in use only with its code', async () => {
    const [ann] = [await server.user('ann@example.com'), await server.user('bob@example.com')];
    expect((await ask(ann, 'BOB@example.com')).status).toBe(204);
    const reply = await confirm(ann, await mailedCode(server.url, 'bob@example.com'));
    expect(reply).toMatchObject({ status: 409, body: { code: 'email-taken' } });
  });

  test('is refused a bad address or their own, and staff are refused the route', async () => {
    const ann = await server.user('ann@example.com');
    for (const email of ['ann', 'ann@example.com'])
      expect((await ask(ann, email)).status).toBe(422);
    const admin = await server.admin(ann.userId, ['action:change-email']);
    expect((await ask(admin, 'new@example.com')).body.code).toBe('blocked-for-admins');
  });
});

describe('staff', () => {
  const path = '/api/admin/customer/email';
  const note = 'Gave the policy number and date of birth';
  const change = async (customerId: string, email: string) =>
    (await server.admin(customerId, ['action:change-email'])).post(path, { email, note });

  async function mistypedPurchase() {
    const visitor = await server.visitor();
    const proposal = await pricedProposal(visitor, (answers) => {
      answers['contact-details'].email = 'sam@exmaple.com';
    });
    const { policyNumber } = await buy(visitor, proposal, 'CARD');
    const staff = await server.user('staff@example.com', ['access:impersonate']);
    return (await staff.get(`/api/admin/customers?query=${policyNumber}`)).body[0].customerId;
  }

  test('need the permission and a note, and the lost mailbox is signed out', async () => {
    const browser = providerClient(server.url);
    const tokens = await browser.signIn('lost@example.com');
    const customer = apiClient(server.url, tokens.access_token);
    const { userId } = await whoIs(customer);
    const email = 'found@example.com';
    expect((await (await server.admin(userId)).post(path, { email, note })).status).toBe(403);
    const admin = await server.admin(userId, ['action:change-email']);
    expect((await admin.post(path, { email, note: ' ' })).status).toBe(422);

    expect((await admin.post(path, { email, note })).body).toMatchObject({
      customerId: userId,
      email,
    });
    expect((await whoIs(customer)).status).toBe(401);
    expect((await browser.refresh(tokens.refresh_token)).error).toBe('invalid_grant');
    expect(await noticeTo('lost@example.com')).not.toContain(email);
    expect(await noticeTo(email)).toContain('Sign in with it');
    const [entry] = (await admin.get('/api/admin/audit')).body;
    expect(JSON.stringify(entry)).toContain(note);
  });

  test('mend a slip at purchase after the buyer has signed in with the right address', async () => {
    const customerId = await mistypedPurchase();
    await pricedProposal(
      await server.user('sam@example.com'),
      (all) => delete all['contact-details'],
    );
    const { body } = await change(customerId, 'sam@example.com');
    expect(body).toMatchObject({ customerId, policies: [{}], quotes: [{}] });
    expect(await policiesOf(await server.user('sam@example.com'))).toHaveLength(1);
  });

  test("add a mistyped purchase to its buyer's other policies, with its account", async () => {
    const { client, email } = await policyholder(server.url);
    expect((await change(await mistypedPurchase(), email)).status).toBe(200);
    expect(await policiesOf(client)).toHaveLength(2);
    expect((await client.get('/api/customerAccounts')).body).toHaveLength(2);
  });

  test('cannot join two accounts that are in use, or touch one with permissions', async () => {
    const { email } = await policyholder(server.url);
    const ann = await server.user('ann@example.com');
    const boss = await server.user('boss@example.com', ['access:finance']);
    expect((await change(ann.userId, email)).body.code).toBe('email-taken');
    expect((await change(ann.userId, 'boss@example.com')).body.code).toBe('staff-account');
    expect((await change(boss.userId, 'mine@example.com')).body.code).toBe('staff-account');
  });
});
