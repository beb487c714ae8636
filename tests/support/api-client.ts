import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '#config/package-root.ts';

export interface Reply {
  status: number;
  headers: Headers;
  body: any;
}

export function apiClient(origin: string, token?: string, headers: Record<string, string> = {}) {
  const call =
    (method: string) =>
    async (path: string, body?: unknown): Promise<Reply> => {
      const response = await fetch(origin + path, {
        method,
        redirect: 'manual',
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...headers,
        },
        ...(body !== undefined && { body: typeof body === 'string' ? body : JSON.stringify(body) }),
      });
      const text = await response.text();
      const isJson = text && response.headers.get('content-type')?.includes('json');
      return {
        status: response.status,
        headers: response.headers,
        body: isJson ? JSON.parse(text) : text,
      };
    };
  const [get, post, put, patch, remove] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map(call);
  return { token, get, post, put, patch, delete: remove };
}

export type ApiClient = ReturnType<typeof apiClient>;

export async function newVisitor(origin: string) {
  const { body } = await apiClient(origin).post('/api/session');
  return apiClient(origin, body.accessToken);
}

export async function newUser(origin: string, email: string, permissions?: string[]) {
  const { body } = await apiClient(origin).post('/sandbox/users', { email, permissions });
  return { ...apiClient(origin, body.accessToken), userId: body.userId as string };
}

/** An admin acting for a customer. `permissions` are held besides access:impersonate. */
export async function newAdmin(origin: string, customerId: string, permissions: string[] = []) {
  const held = ['access:impersonate', ...permissions];
  const email = `admin-${randomUUID().slice(0, 8)}@example.com`;
  const { token, userId } = await newUser(origin, email, held);
  return { ...apiClient(origin, token, { 'x-on-behalf-of': customerId }), userId, email };
}

export function readExample(name = 'standard') {
  return JSON.parse(
    readFileSync(packagePath(`product-config/halden/examples/${name}.json`), 'utf8'),
  );
}

const change = (changeType: string) => (path: string, value: unknown, profileCode?: string) => ({
  changeType,
  profileCode,
  update: { path, value },
});

export const car = change('ASSET_DISCLOSURE_CHANGE');
export const person = change('PROFILE_DISCLOSURE_CHANGE');
export const quote = change('QUOTE_DISCLOSURE_CHANGE');

const quoteAnswers =
  /^(renewalMonth|eligibilityConfirmed|marketingPreferences|ncdProtection|voluntaryExcess|startDate)$/;

/** The changes that give a proposal an example's answers. */
export function changesFor(answers: Record<string, any>) {
  return Object.entries(answers).flatMap(([section, given]): object[] => {
    if (Array.isArray(given)) {
      return given.flatMap((driver, index) => [
        { changeType: 'ADD_PROFILE', profileCode: `p${index + 1}` },
        ...Object.entries(driver).map(([path, value]) => person(path, value, `p${index + 1}`)),
      ]);
    }
    const about = section === 'your-car' || section === 'your-cover' ? car : person;
    return Object.entries(given).map(([path, value]) =>
      (quoteAnswers.test(path) ? quote : about)(path, value),
    );
  });
}

/** A new proposal, with a way to change it and to read it again. */
export async function startProposal(client: ApiClient, request: object = {}) {
  const { body } = await client.post('/api/proposals', { schemeCode: 'subscription', ...request });
  const path = `/api/proposals/${body.proposalCode}`;
  return {
    code: body.proposalCode as string,
    today: body.today as string,
    path,
    change: (...changes: object[]) => client.patch(path, { changes }),
    read: async () => (await client.get(path)).body,
  };
}

/** An example's answers, starting today, saved and rated. `alter` may change them first. */
export async function pricedProposal(
  client: ApiClient,
  alter?: (answers: any) => void,
  example = 'standard',
  request: object = {},
) {
  const proposal = await startProposal(client, request);
  const { answers } = readExample(example);
  answers['start-date'].startDate = proposal.today;
  alter?.(answers);
  const { status, body } = await client.patch(proposal.path, {
    applyRating: true,
    changes: changesFor(answers),
  });
  if (status !== 200) throw new Error(`The example was refused: ${JSON.stringify(body)}`);
  return { ...proposal, first: body };
}

export const priceOf = (proposal: any): number | undefined =>
  proposal.quote.availablePaymentSchedules.find((schedule: any) => schedule.active)?.totals
    .totalPremium;
