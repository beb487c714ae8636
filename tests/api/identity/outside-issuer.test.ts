import { generateKeyPair } from 'jose';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readOutsideToken } from '#server/identity/auth/outside/bearer.ts';
import { findOrCreateUser } from '#server/identity/users/users.ts';
import { readIssuers } from '../../../src/cli/settings/issuers.ts';
import { readSettings } from '../../../src/cli/settings/settings.ts';
import { apiClient } from '../../support/api-client.ts';
import { startOutsideIssuer } from '../../support/sign-in/outside-issuer.ts';
import { startTestServer, type TestServer } from '../server.ts';

let outside: Awaited<ReturnType<typeof startOutsideIssuer>>;
let server: TestServer;
beforeAll(async () => {
  outside = await startOutsideIssuer();
  server = await startTestServer({
    config: { 'other/brand.json': { extends: 'halden', origin: 'http://other.localhost' } },
    settings: {
      ...outside.settings,
      OIDC_EMAIL_CLAIM: 'https://halden.example/email',
      OIDC_PERMISSIONS_CLAIM: 'rights',
    },
  });
});
afterAll(async () => {
  outside.close();
  await server.close();
});

const person = (sub: string, email: string, email_verified = true) => ({
  sub,
  email_verified,
  'https://halden.example/email': email,
});
const ann = person('google|1', 'ann@example.com');
const call = (token: string) => apiClient(server.url, token).get('/api/policyholder');
const whoIs = async (claims: object) => (await call(await outside.sign(claims))).body;

test('while the issuer is down a caller is told to try again, not signed out', async () => {
  outside.state.down = true;
  expect(await whoIs(ann)).toMatchObject({ status: 503, code: 'provider-unavailable' });
  outside.state.down = false;
  expect((await whoIs(ann)).email).toBe('ann@example.com');
});

test('the browser is told of the issuer and may call it, and the built-in one is gone', async () => {
  const { body, headers } = await server.anyone.get('/api/site');
  expect(body.signIn).toMatchObject({ issuer: outside.issuer, clientId: 'app' });
  const connect = /connect-src ([^;]+)/.exec(headers.get('content-security-policy')!)![1];
  expect(connect).toBe(`'self' ${new URL(outside.issuer).origin}`);
  expect((await server.anyone.get('/auth/.well-known/openid-configuration')).status).toBe(404);
});

test('a verified address finds the buyer, who is then known by subject', async () => {
  const buyer = await findOrCreateUser(server.db, 'halden', { email: 'bob@example.com' });
  expect((await whoIs(person('google|2', 'BOB@example.com'))).userId).toBe(buyer.id);
  expect((await whoIs(person('email|9', 'bob@example.com'))).userId).toBe(buyer.id);
  expect((await whoIs(person('google|2', 'moved@example.com', false))).userId).toBe(buyer.id);
});

test('an unverified address reaches nobody', async () => {
  await findOrCreateUser(server.db, 'halden', { email: 'cat@example.com' });
  const refusal = await whoIs(person('password|3', 'cat@example.com', false));
  expect(refusal).toMatchObject({ status: 401, code: 'email-not-verified' });
});

test.each([
  ['another issuer', { iss: 'https://elsewhere.example/' }],
  ['another audience', { aud: 'app' }],
  ['a past expiry', { exp: 1_000_000_000 }],
  ['no expiry', { exp: undefined }],
  ['no subject', { sub: undefined }],
])('a token with %s is refused', async (_, claims) => {
  expect((await whoIs({ ...ann, ...claims })).status).toBe(401);
});

test('a token signed with another key, or shown to another brand, is refused', async () => {
  const { privateKey } = await generateKeyPair('RS256');
  expect((await call(await outside.sign(ann, privateKey))).status).toBe(401);
  const headers = { host: 'other.localhost', authorization: `Bearer ${await outside.sign(ann)}` };
  expect((await server.app.inject({ url: '/api/policyholder', headers })).statusCode).toBe(401);
});

test('permissions come from the configured claim, and roles and a picture from their own', async () => {
  const { brands, signIn } = server.services;
  const token = await outside.sign({ ...ann, rights: ['access:finance'], permissions: ['other'] });
  const issuer = signIn(brands.forHost('localhost')).outside!;
  const bearer = await readOutsideToken(server.db, issuer, 'halden', token);
  expect(bearer?.permissions).toEqual(['access:finance']);
  const claims = { roles: ['member'], picture: 'https://example.com/ann.png' };
  const pictured = apiClient(server.url, await outside.sign({ ...ann, ...claims }));
  expect((await pictured.get('/api/policyholder')).body).toMatchObject(claims);
});

test('settings that are incomplete, or shared between brands, are named', () => {
  const read = (variables: Record<string, string>) => () =>
    readIssuers(readSettings(variables), server.services.brands);
  expect(read({ OIDC_ISSUER: 'id.example', OIDC_CLIENT_ID: 'app' })).toThrow(
    /OIDC_AUDIENCE must be set.*\n"id.example" .* must be an https address/,
  );
  const copies = Object.entries(outside.settings).map(([name, value]) => [`OTHER_${name}`, value]);
  expect(read({ ...outside.settings, ...Object.fromEntries(copies) })).toThrow('its own audience');
});
