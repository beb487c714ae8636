// The calls that take a priced proposal to a policy.
import { useId, useMemo } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type { CardRedirect, Checkout, CheckOutcome } from '#schemas/generated/api.ts';
import type { MandateFlow, Proposal, TermsAcceptance } from '#schemas/generated/api.ts';
import type { CheckoutMethod } from '#schemas/generated/config.ts';
import { ApiError, problemOf, unlessMissing } from './client/api-error.ts';
import { useApi, type Api } from './client/client.ts';
import { pathOf } from './proposals.ts';

const accountRetries = 3;
const accountRetryMs = 1000;

/** Where a provider's page sends the browser when it is finished, or given up. */
export interface ReturnAddresses {
  successUrl: string;
  cancelUrl: string;
}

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
async function openAccount(api: Api, path: string, retries = accountRetries): Promise<void> {
  try {
    await api.send(`${path}/account`, { method: 'POST' });
  } catch (error) {
    if (retries === 0 || !(error instanceof ApiError) || error.status !== 402) throw error;
    await new Promise((resolve) => setTimeout(resolve, accountRetryMs));
    await openAccount(api, path, retries - 1);
  }
}

export function usePurchaseActions(proposalCode: string): PurchaseActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return useMemo((): PurchaseActions => {
    const path = pathOf(proposalCode);
    const put = <Reply>(to: string, body?: unknown): Promise<Reply> =>
      api.json(to, { method: 'PUT', body });
    const post = <Reply>(to: string, body: unknown): Promise<Reply> =>
      api.json(to, { method: 'POST', body });
    const remember = async (proposal: Proposal): Promise<Proposal> => {
      await mutate(path, proposal, { revalidate: false });
      return proposal;
    };
    return {
      reload: async () => remember(await api.json(path)),
      checkIdentity: () => put(`${path}/id-check`),
      verify: () => put(`${path}/verify`),
      acceptTerms: (body) => api.send(`${path}/terms`, { method: 'PUT', body }),
      chooseAutoRenewal: async (enabled) => remember(await put(`${path}/autoRenewal`, { enabled })),
      openAccount: () => openAccount(api, path),
      mandatePage: async (addresses) =>
        (await post<MandateFlow>('/goCardless/flows', { ...addresses, proposalCode })).redirectUrl,
      cardPage: async ({ action, method }, addresses) => {
        const { url } = await (action === 'SETUP'
          ? post<CardRedirect>('/stripe/setup', { ...addresses, clientReference: proposalCode })
          : post<CardRedirect>(`/stripe/checkout/proposal/${proposalCode}`, {
              ...addresses,
              method,
            }));
        return url;
      },
      choosePaymentMethod: (paymentMethodId) =>
        api.send(`${path}/paymentMethod`, { method: 'PUT', body: { paymentMethodId } }),
      bind: async (method, amount) => remember(await post(`${path}/bind`, { method, amount })),
    };
  }, [api, mutate, proposalCode]);
}

/** A flow that was left unfinished is no fault: the checkout will still ask for a mandate. */
async function recordMandate(api: Api, redirectFlowId: string): Promise<void> {
  await api
    .send('/goCardless/mandates', { method: 'POST', body: { redirectFlowId } })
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
  const path = `${pathOf(proposalCode)}/checkout`;
  return useSWR(
    [path, method, revision, page],
    async () => {
      if (redirectFlowId) await recordMandate(api, redirectFlowId);
      return api.json<Checkout>(path, { query: { method } });
    },
    { onError: () => undefined },
  );
}
