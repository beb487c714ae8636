import type { InjectOptions } from 'fastify';
import type { DemoAdmin, ProblemDocument, SandboxUser } from '#schemas/generated/api.ts';
import { onBehalfOfHeader } from '#server/identity/index.ts';
import { ApiProblem, type Api } from '#server/platform/index.ts';

/** A signed-in customer's browser, played from inside the process. */
export interface Customer {
  call<Reply>(method: InjectOptions['method'], url: string, payload?: object): Promise<Reply>;
  /** Submits a provider's hosted page, and gives the address that it redirects to. */
  submit(url: string, fields: Record<string, string>): Promise<URL>;
}

export function playCustomer(app: Api, host: string, accessToken?: string, more = {}): Customer {
  const headers = { host, ...more, ...(accessToken && { authorization: `Bearer ${accessToken}` }) };
  return {
    async call(method, url, payload) {
      const reply = await app.inject({ method, url, headers, payload });
      if (reply.statusCode < 300) return JSON.parse(reply.body || 'null');
      const { status, code, detail, errors } = reply.json<ProblemDocument>();
      throw new ApiProblem(status, code, detail, errors);
    },
    async submit(url, fields) {
      const reply = await app.inject({
        method: 'POST',
        url: new URL(url).pathname,
        headers: { host, 'content-type': 'application/x-www-form-urlencoded' },
        payload: new URLSearchParams(fields).toString(),
      });
      if (reply.headers.location) return new URL(reply.headers.location);
      throw new Error(`The hosted page answered HTTP ${reply.statusCode} and did not redirect.`);
    },
  };
}

export async function signUp(
  app: Api,
  host: string,
  email: string,
): Promise<{ user: SandboxUser; customer: Customer }> {
  const user = await playCustomer(app, host).call<SandboxUser>('POST', '/sandbox/users', { email });
  return { user, customer: playCustomer(app, host, user.accessToken) };
}

/** The demo admin's browser, acting for a customer. */
export async function actForCustomer(app: Api, host: string, userId: string): Promise<Customer> {
  const { accessToken } = await playCustomer(app, host).call<DemoAdmin>('POST', '/sandbox/admin');
  return playCustomer(app, host, accessToken, { [onBehalfOfHeader]: userId });
}
