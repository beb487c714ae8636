import { decodeJwt, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { signAccessToken } from '#server/identity/auth/built-in/tokens.ts';
import { findOrCreateUser } from '#server/identity/users/users.ts';
import { visitAt } from '#server/platform/http/visit.ts';
import {
  apiClient,
  person,
  pricedProposal,
  startProposal,
  type ApiClient,
} from '../../support/api-client.ts';
import { buy } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

const otherBrand = {
  'other/brand.json': { extends: 'halden', name: 'Other', origin: 'http://other.localhost' },
};

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ config: otherBrand })));
afterAll(() => server.close());

const statusWith = async (token: string) =>
  (await apiClient(server.url, token).get('/api/policyholder')).status;

describe('users and tokens', () => {
  test("buying with someone's address changes none of their details", async () => {
    const first = await findOrCreateUser(server.db, 'halden', { email: 'a@b.co', firstName: 'Al' });
    const details = { email: ' A@B.CO', firstName: 'Mal', phone: '+447700900999' };
    expect(await findOrCreateUser(server.db, 'halden', details)).toEqual(first);
    expect((await findOrCreateUser(server.db, 'other', details)).id).not.toBe(first.id);
  });

  test('a look-alike address is somebody else', async () => {
    const real = await findOrCreateUser(server.db, 'halden', { email: 'kim@mail.example' });
    const alike = await findOrCreateUser(server.db, 'halden', { email: 'kim@maİl.example' });
    expect(alike.id).not.toBe(real.id);
  });

  test('the sandbox finds the same user again, and names a bad address', async () => {
    const { userId } = await server.user('same@example.com');
    expect((await server.user('Same@example.com')).userId).toBe(userId);
    const { status, body } = await server.anyone.post('/sandbox/users', { email: 'same' });
    expect([status, body.errors[0].path]).toEqual([422, 'email']);
  });

  test("one brand's token is refused by another", async () => {
    const { token } = await server.user('brand@example.com');
    const headers = { host: 'other.localhost', authorization: `Bearer ${token}` };
    expect(await statusWith(token!)).toBe(200);
    expect((await server.app.inject({ url: '/api/policyholder', headers })).statusCode).toBe(401);
  });

  test('a token that is forged, altered, unsigned or expired is refused', async () => {
    const { token } = await server.user('forged@example.com');
    const claims = decodeJwt(token!);
    const { privateKey } = await generateKeyPair('ES256');
    const [header, , signature] = token!.split('.');
    const raised = JSON.stringify({ ...claims, permissions: ['access:impersonate'] });
    const brand = server.services.brands.forHost('localhost');
    const user = await findOrCreateUser(server.db, 'halden', { email: 'forged@example.com' });
    const { keys } = server.services.signIn(brand);
    for (const bad of [
      await new SignJWT(claims)
        .setProtectedHeader({ alg: 'ES256', typ: 'at+jwt' })
        .sign(privateKey),
      [header, Buffer.from(raised).toString('base64url'), signature].join('.'),
      new UnsecuredJWT(claims).encode(),
      await signAccessToken(keys, visitAt(brand, new Date()), user, '-1s'),
      'not.a.token',
    ]) {
      expect(await statusWith(bad)).toBe(401);
    }
  });
});

describe('the policyholder', () => {
  test('a visitor has no account to read or change', async () => {
    const visitor = await server.visitor();
    expect((await visitor.get('/api/policyholder')).body).toEqual({ accountRegistered: false });
    const { status, body } = await visitor.patch('/api/policyholder', { firstName: 'Ann' });
    expect([status, body.code]).toEqual([403, 'sign-in-required']);
  });

  test('details are stored in normal form', async () => {
    const user = await server.user('details@example.com');
    await user.patch('/api/policyholder', { firstName: ' Zoë ', phone: '07700 900123' });
    await user.patch('/api/policyholder', { lastName: 'O’Brannock', email: 'DETAILS@example.com' });
    expect((await user.get('/api/policyholder')).body).toEqual({
      accountRegistered: true,
      roles: ['customer'],
      userId: user.userId,
      settings: { phone: '+447700900123' },
      email: 'details@example.com',
      firstName: 'Zoë',
      lastName: 'O’Brannock',
      phone: '+447700900123',
    });
  });

  test('a new address or a bad value is named, and nothing is changed', async () => {
    const user = await server.user('fixed@example.com');
    const update = { firstName: 'Ann', lastName: ' ', phone: '123', email: 'new@example.com' };
    const { status, body } = await user.patch('/api/policyholder', update);
    expect(status).toBe(422);
    expect(body.errors.map(({ path }: any) => path)).toEqual(['lastName', 'phone', 'email']);
    expect((await user.get('/api/policyholder')).body.firstName).toBeUndefined();
  });
});

describe('validating an account', () => {
  const validate = (client: ApiClient, source: string) =>
    client.post('/api/policyholder/validateAccount', { source });

  async function statusFor(email: string) {
    const visitor = await server.visitor();
    const proposal = await startProposal(visitor);
    await proposal.change(person('email', email));
    return (await validate(visitor, proposal.code)).body.validationStatus;
  }

  test("a customer's address is a conflict for a visitor, and a new one is not", async () => {
    await server.user('known@example.com');
    await findOrCreateUser(server.db, 'other', { email: 'elsewhere@example.com' });
    expect(await statusFor('KNOWN@example.com')).toBe('CONFLICT');
    expect(await statusFor('new@example.com')).toBe('OK');
    expect(await statusFor('elsewhere@example.com')).toBe('OK');
  });

  test("a user's own proposal is fine, and a stranger's is a 404", async () => {
    const user = await server.user('own@example.com');
    const { code } = await startProposal(user);
    expect((await validate(user, code)).body).toEqual({ validationStatus: 'OK' });
    expect((await validate(await server.visitor(), code)).status).toBe(404);
  });
});

describe('merging', () => {
  const merge = (user: ApiClient, proposalCode: string, { token }: ApiClient) =>
    user.post('/api/proposals/merge', { proposalCode, sourceAccessToken: token });

  test('a quote moves to the account with its answers, however often it is asked', async () => {
    const [visitor, user] = [await server.visitor(), await server.user('merge@example.com')];
    const proposal = await startProposal(visitor);
    await proposal.change(person('firstName', 'Morwenna'));
    const replies = await Promise.all([1, 2].map(() => merge(user, proposal.code, visitor)));
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    const { body } = await user.get('/api/proposals');
    expect(body).toHaveLength(1);
    expect(JSON.stringify(body[0])).toContain('Morwenna');
    expect((await visitor.get(proposal.path)).status).toBe(404);
  });

  test('buying it fills the gaps in the account, and overwrites nothing', async () => {
    const [visitor, user] = [await server.visitor(), await server.user('buyer@example.com')];
    await user.patch('/api/policyholder', { firstName: 'Mo' });
    const proposal = await pricedProposal(visitor, (answers) => {
      Object.assign(answers['about-you'], { firstName: 'Morwenna', lastName: 'Trevail' });
    });
    await merge(user, proposal.code, visitor);
    await buy(user, proposal);
    expect((await user.get('/api/policies')).body).toHaveLength(1);
    expect((await user.get('/api/policyholder')).body).toMatchObject({
      email: 'buyer@example.com',
      firstName: 'Mo',
      lastName: 'Trevail',
    });
  });

  test("a stranger's quote is a 404, and stays theirs", async () => {
    const [stranger, customer] = [await server.visitor(), await server.user('other@example.com')];
    const user = await server.user('taker@example.com');
    const [theirs, customers] = [await startProposal(stranger), await startProposal(customer)];
    expect((await merge(user, theirs.code, await server.visitor())).status).toBe(404);
    expect((await merge(user, theirs.code, apiClient(server.url, 'unknown'))).status).toBe(404);
    expect((await merge(user, customers.code, customer)).status).toBe(404);
    expect((await stranger.get(theirs.path)).status).toBe(200);
    expect((await customer.get(customers.path)).status).toBe(200);
  });
});
