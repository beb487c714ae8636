import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadConfiguration } from '#config/load.ts';
import { signAccessToken } from '#server/identity/auth/built-in/tokens.ts';
import { admitUser } from '#server/identity/users/users.ts';
import { openEmbedded } from '#server/platform/db/embedded.ts';
import { visitAt } from '#server/platform/http/visit.ts';
import { readSettings } from '../../../src/cli/settings/settings.ts';
import { startServer } from '../../../src/cli/wiring/start-server.ts';
import { configFolder } from '../../support/config-folder.ts';
import { dataFolder } from '../../support/running/data-folder.ts';
import { liveSettings } from '../../support/live-settings.ts';

// Requests are injected, and none of them reaches a provider or the issuer.
let connection: Awaited<ReturnType<typeof openEmbedded>>;
let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  const { configuration } = await loadConfiguration(
    configFolder({
      'halden/brand.json': (brand) => (brand.origin = 'https://halden.example'),
      'other/brand.json': { extends: 'halden', origin: 'https://other.example' },
    }),
  );
  const settings = readSettings({
    ...liveSettings(),
    PORT: '0',
    LOG_LEVEL: 'silent',
    OTHER_OIDC_ISSUER: 'https://127.0.0.1:1/',
    OTHER_OIDC_CLIENT_ID: 'app',
    OTHER_OIDC_AUDIENCE: 'api',
  });
  connection = await openEmbedded(await dataFolder());
  server = await startServer(settings, configuration!, connection);
});
afterAll(async () => {
  await server.close();
  await connection.close();
});

test("behind a proxy the provider keeps to the brand's origin, with secure cookies", async () => {
  const headers = { host: 'internal:3000', 'x-forwarded-host': 'elsewhere.example' };
  const discovery = await server.app.inject({
    url: '/auth/.well-known/openid-configuration',
    headers,
  });
  expect(discovery.json()).toMatchObject({
    issuer: 'https://halden.example/auth',
    token_endpoint: 'https://halden.example/auth/token',
  });
  const query = {
    client_id: 'web',
    response_type: 'code',
    scope: 'openid',
    redirect_uri: 'https://halden.example/callback',
    code_challenge: 'x'.repeat(43),
    code_challenge_method: 'S256',
  };
  const { cookies } = await server.app.inject({ url: '/auth/authorize', query, headers });
  expect(cookies.length).toBeGreaterThan(0);
  for (const cookie of cookies) expect(cookie).toMatchObject({ secure: true, httpOnly: true });
});

test('a brand with an outside issuer leaves our own tokens to that issuer to judge', async () => {
  const { brands, signIn, db } = server.services;
  const statusAt = async (host: string) => {
    const brand = brands.forHost(host);
    const { keys, outside } = signIn(brand);
    if (outside) outside.verify = async () => undefined;
    const user = await admitUser(db, brand.id, { email: 'ann@example.com' });
    const token = await signAccessToken(keys, visitAt(brand, new Date()), user, '1m');
    const headers = { host, authorization: `Bearer ${token}` };
    return (await server.app.inject({ url: '/api/policyholder', headers })).statusCode;
  };
  expect(await statusAt('halden.example')).toBe(200);
  expect(await statusAt('other.example')).toBe(401);
});

test('the sandbox gives out no users and shows no mail', async () => {
  const payload = { email: 'ann@example.com' };
  const made = await server.app.inject({ method: 'POST', url: '/sandbox/users', payload });
  const inbox = await server.app.inject('/sandbox/inbox');
  expect([made.statusCode, inbox.statusCode]).toEqual([404, 404]);
});

test('a mail address without its scheme is named at start', () => {
  expect(() => readSettings({ COVERFORM_MODE: 'live', SMTP_URL: 'mail.example:587' })).toThrow(
    'SMTP_URL must start with smtp://',
  );
});
