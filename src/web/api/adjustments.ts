import { useMemo } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type {
  Adjustment,
  CardCheckoutRequest,
  CardRedirect,
  NewAdjustment,
} from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';
import { nullIfMissing } from './policies.ts';

const listPath = '/policyAdjustments';

export function adjustmentPathOf(adjustmentId: string): string {
  return `${listPath}/${encodeURIComponent(adjustmentId)}`;
}

/** Null when the caller has no such adjustment. */
export function useAdjustment(adjustmentId: string): SWRResponse<Adjustment | null, unknown> {
  const api = useApi();
  return useSWR(adjustmentPathOf(adjustmentId), (path: string) =>
    api.json<Adjustment>(path).catch(nullIfMissing),
  );
}

export interface AdjustmentActions {
  /** Draws it up. The policy is untouched until it is committed. */
  create: (adjustment: NewAdjustment) => Promise<Adjustment>;
  /** Fails with 410 when it is too late, or the policy has changed since. */
  commit: (adjustmentId: string) => Promise<Adjustment>;
  /** Where to pay for one that needs payment. Paying confirms it. */
  cardPage: (adjustmentId: string, request: CardCheckoutRequest) => Promise<CardRedirect>;
}

export function useAdjustmentActions(): AdjustmentActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return useMemo(() => {
    const remember = async (adjustment: Adjustment): Promise<Adjustment> => {
      await mutate(adjustmentPathOf(adjustment.adjustmentId), adjustment, { revalidate: false });
      return adjustment;
    };
    return {
      create: async (body) => remember(await api.json(listPath, { method: 'POST', body })),
      commit: async (adjustmentId) =>
        remember(await api.json(`${adjustmentPathOf(adjustmentId)}/commit`, { method: 'POST' })),
      cardPage: (adjustmentId, body) =>
        api.json(`/stripe/checkout/mta/${adjustmentId}`, { method: 'POST', body }),
    };
  }, [api, mutate]);
}
