import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type {
  Adjustment,
  CardCheckoutRequest,
  CardRedirect,
  NewAdjustment,
} from '#schemas/generated/api.ts';
import { nullIfMissing } from './client/api-error.ts';
import { useApi } from './client/client.ts';

export const adjustmentKey = (adjustmentId: string): string[] => ['adjustment', adjustmentId];

/** Null when the caller has no such adjustment. */
export function useAdjustment(adjustmentId: string): SWRResponse<Adjustment | null, unknown> {
  const api = useApi();
  return useSWR(adjustmentKey(adjustmentId), () =>
    api
      .get('/api/policyAdjustments/{adjustmentId}', { path: { adjustmentId } })
      .catch(nullIfMissing),
  );
}

export interface AdjustmentActions {
  /** Draws it up. The policy is untouched until it is committed. */
  create: (adjustment: NewAdjustment) => Promise<Adjustment>;
  read: (adjustmentId: string) => Promise<Adjustment>;
  /** Draws up again one that an underwriter has decided. */
  resume: (adjustmentId: string) => Promise<Adjustment>;
  /** Fails with 410 when it is too late, or the policy has changed since. */
  commit: (adjustmentId: string) => Promise<Adjustment>;
  /** Where to pay for one that needs payment. Paying confirms it. */
  cardPage: (adjustmentId: string, request: CardCheckoutRequest) => Promise<CardRedirect>;
}

export function useAdjustmentActions(): AdjustmentActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  const remember = async (adjustment: Adjustment): Promise<Adjustment> => {
    await mutate(adjustmentKey(adjustment.adjustmentId), adjustment, { revalidate: false });
    return adjustment;
  };
  return {
    create: (body) => api.post('/api/policyAdjustments', { body }).then(remember),
    read: (adjustmentId) =>
      api.get('/api/policyAdjustments/{adjustmentId}', { path: { adjustmentId } }),
    resume: (adjustmentId) =>
      api
        .post('/api/policyAdjustments/{adjustmentId}/resume', { path: { adjustmentId } })
        .then(remember),
    commit: (adjustmentId) =>
      api
        .post('/api/policyAdjustments/{adjustmentId}/commit', { path: { adjustmentId } })
        .then(remember),
    cardPage: (adjustmentId, body) =>
      api.post('/api/stripe/checkout/mta/{adjustmentId}', { path: { adjustmentId }, body }),
  };
}
