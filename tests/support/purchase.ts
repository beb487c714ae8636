import type { ApiClient } from './api-client.ts';
import { payByCard, signMandate } from './hosted-pages.ts';

/** What `startProposal` and `pricedProposal` give. */
interface Proposal {
  code: string;
  path: string;
}

export const returnPaths = { successUrl: '/paid', cancelUrl: '/not-paid' };

async function succeed(call: ReturnType<ApiClient['get']>) {
  const { status, body } = await call;
  if (status >= 300) throw new Error(`${status} ${JSON.stringify(body)}`);
  return body;
}

/** Each step that comes before paying, by name. */
export function stepsFor(client: ApiClient, { path }: Proposal) {
  const data = { answersConfirmed: true, termsAndConditions: true };
  return {
    identity: () => client.put(`${path}/id-check`),
    terms: async () =>
      client.put(`${path}/terms`, { revision: (await client.get(path)).body.revision, data }),
    verification: () => client.put(`${path}/verify`),
    account: () => client.post(`${path}/account`),
  };
}

export async function reachCheckout(client: ApiClient, proposal: Proposal) {
  for (const step of Object.values(stepsFor(client, proposal))) await succeed(step());
}

export async function setUpMandate(client: ApiClient, { code }: Proposal, payer?: string) {
  const flow = await succeed(
    client.post('/api/goCardless/flows', { ...returnPaths, proposalCode: code }),
  );
  const redirectFlowId = new URL(await signMandate(flow.redirectUrl, payer)).searchParams.get(
    'redirectFlowId',
  );
  return succeed(client.post('/api/goCardless/mandates', { redirectFlowId }));
}

export async function cardPage(
  client: ApiClient,
  { code }: Proposal,
  method = 'CARD',
): Promise<string> {
  return (
    await succeed(client.post(`/api/stripe/checkout/proposal/${code}`, { ...returnPaths, method }))
  ).url;
}

/** Buys a priced proposal as a browser would, and gives the proposal with its policyId. */
export async function buy(client: ApiClient, proposal: Proposal, method = 'DUAL') {
  await reachCheckout(client, proposal);
  const checkout = await succeed(client.get(`${proposal.path}/checkout?method=${method}`));
  if (checkout.needsMandate) await setUpMandate(client, proposal);
  if (checkout.needsCard) await payByCard(await cardPage(client, proposal, method));
  return succeed(client.post(`${proposal.path}/bind`, { method }));
}
