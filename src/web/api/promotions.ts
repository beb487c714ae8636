import useSWR, { type SWRResponse } from 'swr';
import type { PromotionOffer } from '#schemas/generated/api.ts';
import { fetchJson } from './client/http.ts';

/** It needs no session, so that looking at an offer starts none. */
export function useOffers(promoCode: string | undefined): SWRResponse<PromotionOffer[], unknown> {
  const path = promoCode && `/api/promotions?${new URLSearchParams({ promoCode }).toString()}`;
  return useSWR(path, (address: string) => fetchJson<PromotionOffer[]>(address), {
    onError: () => undefined,
    revalidateOnFocus: false,
    shouldRetryOnError: false,
  });
}
