import { eq, sql } from 'drizzle-orm';
import { decodeJwt } from 'jose';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { signInCodes } from '#server/identity/auth/built-in/tables.ts';
import { findOrCreateUser } from '#server/identity/users/users.ts';
import { apiClient } from '../../support/api-client.ts';
import { mailedCode, providerClient } from '../../support/sign-in/sign-in-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const browser = () => providerClient(server.url);
const whoIs = async ({ access_token }: any) =>
  (await apiClient(server.url, access_token).get('/api/policyholder')).body;
const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');

async function askForCode(email: string) {
  const client = browser();
  await client.start();
  const page = await client.giveEmail(email);
  return { ...client, page, code: await mailedCode(server.url, email) };
}

const age = (email: string, minutes: number) =>
  server.db
    .update(signInCodes)
    .set({ createdAt: sql`created_at - ${minutes} * interval '1 minute'` })
    .where(eq(signInCodes.email, email));

describe('the code', () => {
  test('signs a buyer in to the account that their purchase made', async () => {
    const details = { email: 'Ann@Example.com', firstName: 'Ann' };
    const buyer = await findOrCreateUser(server.db, 'halden', details);
    const tokens = await browser().signIn('ann@example.com');
    expect(await whoIs(tokens)).toEqual({
      accountRegistered: true,
      roles: ['customer'],
      settings: {},
      userId: buyer.id,
      ...details,
    });
  });

  test('may be typed with spaces, and is stored nowhere', async () => {
    const { giveCode, code } = await askForCode('spaces@example.com');
    const [stored] = await server.db.select().from(signInCodes);
    expect(Object.values(stored!)).not.toContain(code);
    const { url } = await giveCode(` ${code.slice(0, 3)} ${code.slice(3)} `);
    expect(url.pathname).toBe('/callback');
  });

  test('survives four wrong tries but not five', async () => {
    for (const [tries, works] of [
      [4, true],
      [5, false],
    ] as const) {
      const { giveCode, code } = await askForCode(`tries${tries}@example.com`);
      expect((await giveCode(otherThan(code))).text).toContain('Wrong email or verification code');
      await Promise.all(Array.from({ length: tries - 1 }, () => giveCode(otherThan(code))));
      const { url, text } = await giveCode(code);
      expect(url.pathname === '/callback').toBe(works);
      expect(text.includes('too many tries')).toBe(!works);
    }
  });

  test('works at nine minutes and not at eleven', async () => {
    const early = await askForCode('early@example.com');
    await age('early@example.com', 9);
    expect((await early.giveCode(early.code)).url.pathname).toBe('/callback');
    const late = await askForCode('late@example.com');
    await age('late@example.com', 11);
    expect((await late.giveCode(late.code)).text).toContain('This code has expired');
  });

  test("keeps real time when the sandbox's clock moves", async () => {
    const { giveCode, code } = await askForCode('clock@example.com');
    await server.setNow('2030-01-01T00:00:00Z');
    expect((await giveCode(code)).url.pathname).toBe('/callback');
  });

  test('is replaced by a resent one, and is no use in another browser', async () => {
    const first = await askForCode('again@example.com');
    const elsewhere = await askForCode('again@example.com');
    expect((await first.giveCode(elsewhere.code)).status).toBe(422);
    expect((await first.resend()).text).toContain('sent you a new code');
    expect((await first.giveCode(first.code)).status).toBe(422);
    const latest = await mailedCode(server.url, 'again@example.com');
    expect((await first.giveCode(latest)).url.pathname).toBe('/callback');
  });

  test('is not replaced by a second press of the button', async () => {
    const { giveEmail, giveCode, code } = await askForCode('twice@example.com');
    await giveEmail('twice@example.com');
    expect((await giveCode(code)).url.pathname).toBe('/callback');
  });

  test('is sent to one address five times an hour, whatever its case', async () => {
    for (let count = 0; count < 5; count += 1) await askForCode('busy@example.com');
    const sixth = await askForCode('BUSY@example.com');
    expect(sixth.page).toMatchObject({ status: 429, text: expect.stringContaining('too many') });
    await server.db.execute(
      sql`update allowance_uses set expires_at = expires_at - interval '61 minutes'`,
    );
    expect((await sixth.giveEmail('busy@example.com')).status).toBe(200);
  });

  test('a bad address or a mail outage keeps what was typed, as text', async () => {
    const client = browser();
    await client.start();
    const invalid = await client.giveEmail('"><b>ann');
    expect(invalid.text).toContain('value="&quot;&gt;&lt;b&gt;ann"');
    expect(invalid.text).toContain('Please enter a valid email address');
    const outage = await client.giveEmail('ann@down.example');
    expect(outage).toMatchObject({ status: 503, text: expect.stringContaining('try again') });
  });

  test('a sign-in page opened in another browser offers a fresh start', async () => {
    const { url } = await browser().start();
    const page = await browser().go(url.href);
    expect(page).toMatchObject({ status: 400, text: expect.stringContaining('start again') });
  });
});

describe('the protocol', () => {
  test('a request without PKCE is refused, and so is the wrong verifier', async () => {
    const client = browser();
    const { url } = await client.start({ code_challenge: '', code_challenge_method: '' });
    expect(url.searchParams.get('error')).toBe('invalid_request');
    const callback = await client.reachCallback('pkce@example.com');
    expect((await client.exchange(callback, 'x'.repeat(43))).error).toBe('invalid_grant');
  });

  test('nobody is sent back to another origin', async () => {
    const page = await browser().start({ redirect_uri: 'https://elsewhere.example/callback' });
    expect(page).toMatchObject({ status: 400, url: { origin: server.url } });
  });

  test('a refresh token works once, and its reuse ends its successor', async () => {
    const client = browser();
    const first = await client.signIn('rotate@example.com');
    const second = await client.refresh(first.refresh_token);
    expect(second.refresh_token).not.toBe(first.refresh_token);
    expect((await whoIs(second)).email).toBe('rotate@example.com');
    expect((await client.refresh(first.refresh_token)).error).toBe('invalid_grant');
    expect((await client.refresh(second.refresh_token)).error).toBe('invalid_grant');
  });

  test('a refresh whose reply was lost can be repeated with its key, until the next one', async () => {
    const client = browser();
    const first = await client.signIn('reload@example.com');
    await client.refresh(first.refresh_token, 'one');
    const again = await client.refresh(first.refresh_token, 'one');
    const next = await client.refresh(again.refresh_token, 'two');
    expect((await whoIs(next)).email).toBe('reload@example.com');
    expect((await client.refresh(first.refresh_token, 'one')).error).toBe('invalid_grant');
    expect((await whoIs(next)).status).toBe(401);

    const other = await client.signIn('other-key@example.com', { prompt: 'login' });
    await client.refresh(other.refresh_token, 'one');
    expect((await client.refresh(other.refresh_token, 'two')).error).toBe('invalid_grant');
  });

  test('an access token stops at once on either way of signing out, in that browser only', async () => {
    const [leaving, revoking, staying] = [browser(), browser(), browser()];
    const tokens = [];
    for (const client of [leaving, revoking, staying])
      tokens.push(await client.signIn('three@example.com'));
    await leaving.go(`/auth/session/end?id_token_hint=${tokens[0].id_token}`);
    await revoking.go('/auth/token/revocation', {
      client_id: 'web',
      token: tokens[1].refresh_token,
    });
    expect(await Promise.all(tokens.map(whoIs))).toMatchObject([
      { status: 401 },
      { status: 401 },
      { email: 'three@example.com' },
    ]);
  });

  test('of two refreshes at once, at most one succeeds', async () => {
    const client = browser();
    const { refresh_token } = await client.signIn('race@example.com');
    const replies = await Promise.all([1, 2].map(() => client.refresh(refresh_token)));
    expect(replies.map(({ error }) => error)).toContain('invalid_grant');
  });

  test("a refresh picks up the user's permissions", async () => {
    const client = browser();
    const first = await client.signIn('staff@example.com');
    expect(decodeJwt(first.access_token).permissions).toEqual([]);
    await server.user('staff@example.com', ['access:impersonate']);
    const second = await client.refresh(first.refresh_token);
    expect(decodeJwt(second.access_token).permissions).toEqual(['access:impersonate']);
  });

  test('a session signs in silently until sign-out, which also ends the refresh token', async () => {
    const client = browser();
    const tokens = await client.signIn('out@example.com');
    expect((await client.start({ prompt: 'none' })).url.searchParams.has('code')).toBe(true);
    expect((await client.go('/auth/session/end')).text).toContain('Sign out?');
    const { url } = await client.go(`/auth/session/end?id_token_hint=${tokens.id_token}`);
    expect(url.href).toBe(`${server.url}/`);
    expect((await client.refresh(tokens.refresh_token)).error).toBe('invalid_grant');
    const silent = await client.start({ prompt: 'none' });
    expect(silent.url.searchParams.get('error')).toBe('login_required');
  });

  test('a second person in the same browser takes over from the first', async () => {
    const client = browser();
    const first = await client.signIn('first@example.com');
    const second = await client.signIn('second@example.com', { prompt: 'login' });
    expect((await whoIs(second)).email).toBe('second@example.com');
    expect((await client.refresh(first.refresh_token)).error).toBe('invalid_grant');
  });

  test('an ID token is not an access token', async () => {
    const { id_token } = await browser().signIn('id@example.com');
    expect(decodeJwt(id_token).roles).toEqual(['customer']);
    expect((await whoIs({ access_token: id_token })).status).toBe(401);
  });

  test('tokens outlive a restart', async () => {
    const tokens = await browser().signIn('restart@example.com');
    await server.close();
    server = await startTestServer({ keepData: true });
    expect((await whoIs(tokens)).email).toBe('restart@example.com');
    const refreshed = await browser().refresh(tokens.refresh_token);
    expect((await whoIs(refreshed)).email).toBe('restart@example.com');
  });
});
