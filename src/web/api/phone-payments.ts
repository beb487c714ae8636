import { useSWRConfig } from 'swr';
import type { Answers, CheckoutMethod } from '#schemas/generated/config.ts';
import { adjustmentKey } from './adjustments.ts';
import { useApi } from './client/client.ts';
import { proposalKey } from './proposals.ts';

/** Each takes the answers to the product's phone payment form. */
export interface PhonePayments {
  buy: (proposalCode: string, method: CheckoutMethod, card: Answers) => Promise<void>;
  adjust: (adjustmentId: string, card: Answers) => Promise<void>;
  settle: (accountId: string, card: Answers) => Promise<void>;
}

export function usePhonePayments(): PhonePayments {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return {
    async buy(proposalCode, method, card) {
      const proposal = await api.post('/api/stripe/moto/checkout/proposal/{proposalCode}', {
        path: { proposalCode },
        answers: { ...card, method },
      });
      await mutate(proposalKey(proposalCode), proposal, { revalidate: false });
    },
    async adjust(adjustmentId, answers) {
      const adjustment = await api.post('/api/stripe/moto/checkout/mta/{adjustmentId}', {
        path: { adjustmentId },
        answers,
      });
      await mutate(adjustmentKey(adjustmentId), adjustment, { revalidate: false });
    },
    async settle(accountId, answers) {
      await api.post('/api/stripe/moto/settle/{accountId}', { path: { accountId }, answers });
    },
  };
}
