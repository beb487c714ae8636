import { useMemo } from 'react';
import type { CardRedirect, CardReturn, MandateFlow } from '#schemas/generated/api.ts';
import { accountPathOf } from './accounts.ts';
import { ApiError } from './client/api-error.ts';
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

const cardAddresses = (accountId: string, back: string): object => ({
  successUrl: `${back}?${returnKeys.card}=${accountId}`,
  cancelUrl: back,
});

/** An old bookmark, someone else's link or a page that was left is no fault. */
function unfinished(error: unknown): ReturnOutcome {
  if (error instanceof ApiError && [400, 404, 409].includes(error.status ?? 0)) return 'UNFINISHED';
  throw error;
}

export function usePaymentActions(): PaymentActions {
  const api = useApi();
  return useMemo((): PaymentActions => {
    const post = <Reply>(path: string, body?: object): Promise<Reply> =>
      api.json<Reply>(path, { method: 'POST', body });
    return {
      mandatePage: async (accountId, back) =>
        (await post<MandateFlow>('/goCardless/flows', { accountId, successUrl: back })).redirectUrl,
      async cardPage(accountId, back) {
        const body = { clientReference: accountId, ...cardAddresses(accountId, back) };
        return (await post<CardRedirect>('/stripe/setup', body)).url;
      },
      async settlementPage(accountId, back, saveCard) {
        const body = { saveCard, ...cardAddresses(accountId, back) };
        return (await post<CardRedirect>(`/stripe/settle/${accountId}`, body)).url;
      },
      returnWithMandate: (redirectFlowId) =>
        post('/goCardless/mandates', { redirectFlowId }).then(() => 'MANDATED', unfinished),
      returnWithCard: (accountId) =>
        post<CardReturn>(`${accountPathOf(accountId)}/cardReturn`).then(
          ({ outcome }) => outcome,
          unfinished,
        ),
    };
  }, [api]);
}
