import useSWR, { type SWRResponse } from 'swr';
import type {
  AuditEntry,
  Customer,
  PriceExplanation,
  ReferralExplanation,
} from '#schemas/generated/api.ts';
import { hasStatus } from './client/api-error.ts';
import { useApi } from './client/client.ts';

/** Null for someone who has signed in as staff and may not be an admin. */
export function useAdminPermissions(): SWRResponse<string[] | null, unknown> {
  const api = useApi();
  return useSWR('permissions', async () => {
    try {
      return (await api.get('/api/admin/permissions')).permissions;
    } catch (error) {
      if (hasStatus(error, 403)) return null;
      throw error;
    }
  });
}

export function useCustomer(): SWRResponse<Customer, unknown> {
  const api = useApi();
  return useSWR('customer', () => api.get('/api/admin/customer'));
}

export function useAuditTrail(): SWRResponse<AuditEntry[], unknown> {
  const api = useApi();
  return useSWR('audit', () => api.get('/api/admin/audit'));
}

export function useReferral(proposalCode: string): SWRResponse<ReferralExplanation[], unknown> {
  const api = useApi();
  return useSWR(['referral', proposalCode], () =>
    api.get('/api/admin/proposals/{proposalCode}/referral', { path: { proposalCode } }),
  );
}

export type Priced = 'quote' | 'policy' | 'change';

export function usePriceExplanations(
  of: Priced,
  id: string,
): SWRResponse<PriceExplanation[], unknown> {
  const api = useApi();
  const fetchers = {
    quote: () =>
      api.get('/api/admin/proposals/{proposalCode}/price', { path: { proposalCode: id } }),
    policy: () => api.get('/api/admin/policies/{policyId}/price', { path: { policyId: id } }),
    change: () =>
      api.get('/api/admin/adjustments/{adjustmentId}/price', { path: { adjustmentId: id } }),
  };
  return useSWR(['price', of, id], fetchers[of]);
}
