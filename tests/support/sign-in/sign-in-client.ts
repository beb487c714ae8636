import { createHash, randomBytes } from 'node:crypto';
import { apiClient } from '../api-client.ts';

/** The code in the latest sign-in mail to an address. */
export async function mailedCode(origin: string, email: string): Promise<string> {
  const { body } = await apiClient(origin).get('/sandbox/inbox');
  const mail = body.findLast(
    ({ to, subject }: any) => to.toLowerCase() === email.toLowerCase() && /code/.test(subject),
  );
  return /\b\d{6}\b/.exec(mail.text)![0];
}

/** A browser without scripts, at the built-in provider. It stops where the app would take over. */
export function providerClient(origin: string, headers: Record<string, string> = {}) {
  const cookies = new Map<string, string>();
  const verifier = randomBytes(32).toString('base64url');
  const redirect_uri = `${origin}/callback`;
  let path = '';

  async function go(
    address: string,
    form?: Record<string, string>,
  ): Promise<{ status: number; url: URL; text: string }> {
    const url = new URL(address, origin);
    if (url.origin !== origin || !url.pathname.startsWith('/auth/')) {
      return { status: 303, url, text: '' };
    }
    const response = await fetch(url, {
      redirect: 'manual',
      headers: {
        ...headers,
        accept: 'text/html',
        cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
      },
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie)!;
      cookies.set(name!, value!);
    }
    const text = await response.text();
    const next = response.headers.get('location');
    return next ? go(next) : { status: response.status, url, text };
  }

  async function token(form: Record<string, string>, sent?: Record<string, string>) {
    const body = new URLSearchParams({ client_id: 'web', ...form });
    const response = await fetch(`${origin}/auth/token`, { method: 'POST', body, headers: sent });
    return (await response.json()) as any;
  }

  const client = {
    go,
    async start(parameters: Record<string, string> = {}) {
      const query = new URLSearchParams({
        client_id: 'web',
        response_type: 'code',
        scope: 'openid email',
        redirect_uri,
        code_challenge: createHash('sha256').update(verifier).digest('base64url'),
        code_challenge_method: 'S256',
        ...parameters,
      });
      const page = await go(`/auth/authorize?${query}`);
      path = page.url.pathname;
      return page;
    },
    giveEmail: (email: string) => go(path, { email }),
    giveCode: (code: string) => go(`${path}/code`, { code }),
    resend: () => go(`${path}/resend`, {}),
    exchange: (callback: URL, code_verifier = verifier) =>
      token({
        grant_type: 'authorization_code',
        code: callback.searchParams.get('code')!,
        redirect_uri,
        code_verifier,
      }),
    refresh: (refresh_token: string, key?: string) =>
      token({ grant_type: 'refresh_token', refresh_token }, key ? { 'idempotency-key': key } : {}),
    async reachCallback(email: string, parameters?: Record<string, string>) {
      await client.start(parameters);
      await client.giveEmail(email);
      return (await client.giveCode(await mailedCode(origin, email))).url;
    },
    signIn: async (email: string, parameters?: Record<string, string>) =>
      client.exchange(await client.reachCallback(email, parameters)),
  };
  return client;
}
