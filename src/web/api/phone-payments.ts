import { useMemo } from 'react';
import { useSWRConfig } from 'swr';
import type { Answers, CheckoutMethod } from '#schemas/generated/config.ts';
import { adjustmentPathOf } from './adjustments.ts';
import { useApi } from './client/client.ts';
import { pathOf } from './proposals.ts';

/** Each takes the answers to the product's phone payment form. */
export interface PhonePayments {
  buy: (proposalCode: string, method: CheckoutMethod, card: Answers) => Promise<void>;
  adjust: (adjustmentId: string, card: Answers) => Promise<void>;
  settle: (accountId: string, card: Answers) => Promise<void>;
}

export function usePhonePayments(): PhonePayments {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return useMemo((): PhonePayments => {
    const pay = (path: string, body: Answers): Promise<unknown> =>
      api.json(`/stripe/moto/${path}`, { method: 'POST', body });
    const remember = async (key: string, reply: unknown): Promise<void> => {
      await mutate(key, reply, { revalidate: false });
    };
    return {
      buy: async (proposalCode, method, card) =>
        remember(
          pathOf(proposalCode),
          await pay(`checkout/proposal/${proposalCode}`, { ...card, method }),
        ),
      adjust: async (adjustmentId, card) =>
        remember(adjustmentPathOf(adjustmentId), await pay(`checkout/mta/${adjustmentId}`, card)),
      async settle(accountId, card) {
        await pay(`settle/${accountId}`, card);
      },
    };
  }, [api, mutate]);
}
