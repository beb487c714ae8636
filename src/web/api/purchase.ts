// The calls that take a priced proposal to a policy.
import { useId } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type { Checkout, CheckOutcome, Proposal, TermsAcceptance } from '#schemas/generated/api.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import { hasStatus, problemOf, unlessMissing } from './client/api-error.ts';
import { useApi, type Api } from './client/client.ts';
import type { ReturnAddresses } from './payments.ts';
import { proposalKey, proposalRoute } from './proposals.ts';

const accountRetries = 3;
const accountRetryMs = 1000;

export interface PurchaseActions {
  /** Reads the proposal afresh, in case another tab has changed or bought it. */
  reload: () => Promise<Proposal>;
  checkIdentity: () => Promise<CheckOutcome>;
  verify: () => Promise<CheckOutcome>;
  acceptTerms: (acceptance: TermsAcceptance) => Promise<unknown>;
  chooseAutoRenewal: (enabled: boolean) => Promise<Proposal>;
  openAccount: () => Promise<void>;
  mandatePage: (addresses: ReturnAddresses) => Promise<string>;
  cardPage: (checkout: Checkout, addresses: ReturnAddresses) => Promise<string>;
  choosePaymentMethod: (paymentMethodId: string) => Promise<unknown>;
  /** `amount` is what the page said that this would take. */
  bind: (method: CheckoutMethod | undefined, amount: number) => Promise<Proposal>;
}

/** A payment that clears the balance may be only a moment behind. */
async function openAccount(
  api: Api,
  proposalCode: string,
  retries = accountRetries,
): Promise<void> {
  try {
    await api.post(`${proposalRoute}/account`, { path: { proposalCode } });
  } catch (error) {
    if (retries === 0 || !hasStatus(error, 402)) throw error;
    await new Promise((resolve) => setTimeout(resolve, accountRetryMs));
    await openAccount(api, proposalCode, retries - 1);
  }
}

export function usePurchaseActions(proposalCode: string): PurchaseActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  const path = { proposalCode };
  const remember = async (proposal: Proposal): Promise<Proposal> => {
    await mutate(proposalKey(proposalCode), proposal, { revalidate: false });
    return proposal;
  };
  return {
    reload: () => api.get(proposalRoute, { path }).then(remember),
    checkIdentity: () => api.put(`${proposalRoute}/id-check`, { path }),
    verify: () => api.put(`${proposalRoute}/verify`, { path }),
    acceptTerms: (body) => api.put(`${proposalRoute}/terms`, { path, body }),
    chooseAutoRenewal: (enabled) =>
      api.put(`${proposalRoute}/autoRenewal`, { path, body: { enabled } }).then(remember),
    openAccount: () => openAccount(api, proposalCode),
    mandatePage: async (addresses) =>
      (await api.post('/api/goCardless/flows', { body: { ...addresses, proposalCode } }))
        .redirectUrl,
    cardPage: async ({ action, method }, addresses) => {
      const { url } = await (action === 'SETUP'
        ? api.post('/api/stripe/setup', { body: { ...addresses, clientReference: proposalCode } })
        : api.post('/api/stripe/checkout/proposal/{proposalCode}', {
            path,
            body: { ...addresses, method },
          }));
      return url;
    },
    choosePaymentMethod: (paymentMethodId) =>
      api.put(`${proposalRoute}/paymentMethod`, { path, body: { paymentMethodId } }),
    bind: (method, amount) =>
      api.post(`${proposalRoute}/bind`, { path, body: { method, amount } }).then(remember),
  };
}

/** A flow that was left unfinished is no fault: the checkout will still ask for a mandate. */
async function recordMandate(api: Api, redirectFlowId: string): Promise<void> {
  await api
    .post('/api/goCardless/mandates', { body: { redirectFlowId } })
    .catch(
      (error: unknown) => problemOf(error)?.code === 'flow-incomplete' || unlessMissing(error),
    );
}

/** What buying will take, counting any Direct Debit flow that the browser is just back from. */
export function useCheckout(
  { proposalCode, revision }: Proposal,
  method: CheckoutMethod | undefined,
  redirectFlowId?: string | null,
): SWRResponse<Checkout, unknown> {
  const api = useApi();
  // An earlier page's copy would name steps that have since been done.
  const page = useId();
  const path = { proposalCode };
  return useSWR(
    ['checkout', proposalCode, method, revision, page],
    async () => {
      if (redirectFlowId) await recordMandate(api, redirectFlowId);
      return api.get(`${proposalRoute}/checkout`, { path, query: { method } });
    },
    { onError: () => undefined },
  );
}
