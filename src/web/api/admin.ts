import useSWR, { type SWRResponse } from 'swr';
import type { AdminPermissions, AuditEntry, Customer } from '#schemas/generated/api.ts';
import type { ReferralExplanation } from '#schemas/generated/api.ts';
import { ApiError } from './client/api-error.ts';
import { useApi } from './client/client.ts';

function useRead<Reply>(path: string): SWRResponse<Reply, unknown> {
  const api = useApi();
  return useSWR(path, () => api.json<Reply>(path));
}

/** Null for someone who has signed in as staff and may not be an admin. */
export function useAdminPermissions(): SWRResponse<string[] | null, unknown> {
  const api = useApi();
  return useSWR('/admin/permissions', async (path: string) => {
    try {
      return (await api.json<AdminPermissions>(path)).permissions;
    } catch (error) {
      if (error instanceof ApiError && error.status === 403) return null;
      throw error;
    }
  });
}

export function useCustomer(): SWRResponse<Customer, unknown> {
  return useRead('/admin/customer');
}

export function useAuditTrail(): SWRResponse<AuditEntry[], unknown> {
  return useRead('/admin/audit');
}

export function useReferral(proposalCode: string): SWRResponse<ReferralExplanation[], unknown> {
  return useRead(`/admin/proposals/${proposalCode}/referral`);
}
