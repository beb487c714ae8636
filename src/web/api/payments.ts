import type { CardReturn } from '#schemas/generated/api.ts';
import { hasStatus } from './client/api-error.ts';
import { useApi } from './client/client.ts';

/** What a provider's page adds to the address that it comes back to. */
export const returnKeys = { mandate: 'redirectFlowId', card: 'cardAccountId' };

export type ReturnOutcome = CardReturn['outcome'] | 'MANDATED';

/** Each `…Page` gives the address of a provider's page, which comes back to the path `back`. */
export interface PaymentActions {
  mandatePage: (accountId: string, back: string) => Promise<string>;
  cardPage: (accountId: string, back: string) => Promise<string>;
  settlementPage: (accountId: string, back: string, saveCard: boolean) => Promise<string>;
  returnWithMandate: (redirectFlowId: string) => Promise<ReturnOutcome>;
  returnWithCard: (accountId: string) => Promise<ReturnOutcome>;
}

/** Where a provider's page sends the browser when it is finished, or given up. */
export interface ReturnAddresses {
  successUrl: string;
  cancelUrl: string;
}

const cardAddresses = (accountId: string, back: string): ReturnAddresses => ({
  successUrl: `${back}?${returnKeys.card}=${accountId}`,
  cancelUrl: back,
});

/** An old bookmark, someone else's link or a page that was left is no fault. */
function unfinished(error: unknown): ReturnOutcome {
  if (hasStatus(error, 400, 404, 409)) return 'UNFINISHED';
  throw error;
}

export function usePaymentActions(): PaymentActions {
  const api = useApi();
  return {
    mandatePage: async (accountId, back) =>
      (await api.post('/api/goCardless/flows', { body: { accountId, successUrl: back } }))
        .redirectUrl,
    async cardPage(accountId, back) {
      const body = { clientReference: accountId, ...cardAddresses(accountId, back) };
      return (await api.post('/api/stripe/setup', { body })).url;
    },
    async settlementPage(accountId, back, saveCard) {
      const body = { saveCard, ...cardAddresses(accountId, back) };
      return (await api.post('/api/stripe/settle/{accountId}', { path: { accountId }, body })).url;
    },
    returnWithMandate: (redirectFlowId) =>
      api
        .post('/api/goCardless/mandates', { body: { redirectFlowId } })
        .then(() => 'MANDATED', unfinished),
    returnWithCard: (accountId) =>
      api
        .post('/api/customerAccounts/{accountId}/cardReturn', { path: { accountId } })
        .then(({ outcome }) => outcome, unfinished),
  };
}
