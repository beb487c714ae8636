import useSWR, { type SWRResponse } from 'swr';
import type { PromotionOffer } from '#schemas/generated/api.ts';
import { publicApi } from './client/calls.ts';

/** It needs no session, so that looking at an offer starts none. */
export function useOffers(promoCode: string | undefined): SWRResponse<PromotionOffer[], unknown> {
  const load = ([, code]: [string, string]): Promise<PromotionOffer[]> =>
    publicApi.get('/api/promotions', { query: { promoCode: code } });
  return useSWR(promoCode ? ['offers', promoCode] : null, load, {
    onError: () => undefined,
    revalidateOnFocus: false,
    shouldRetryOnError: false,
  });
}
