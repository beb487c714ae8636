import useSWR, { type SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import type { Policy, ProductView } from '#schemas/generated/api.ts';
import { ApiError } from './api-error.ts';
import { useApi } from './client.ts';
import { storedUser } from './stored-user.ts';

/** Only a signed-in user has policies. */
export function usePolicies(): SWRResponse<Policy[], unknown> {
  const api = useApi();
  return useSWR(storedUser() ? '/policies' : null, (path: string) => api.json<Policy[]>(path));
}

/** An id that is not even well formed is as missing as one that is unknown. */
function nullIfMissing(error: unknown): null {
  if (error instanceof ApiError && (error.status === 400 || error.status === 404)) return null;
  throw error;
}

/** Null when the caller has no such policy. */
export function usePolicy(policyId: string): SWRResponse<Policy | null, unknown> {
  const api = useApi();
  return useSWR(`/policies/${encodeURIComponent(policyId)}`, (path: string) =>
    api.json<Policy>(path).catch(nullIfMissing),
  );
}

/** The questions that a policy was sold under, which may no longer be today's. */
export function usePolicyProduct(policy: Policy | undefined): SWRResponse<ProductView, unknown> {
  const api = useApi();
  return useSWRImmutable(
    policy ? `/products/${policy.schemeCode}?configHash=${policy.configHash}` : null,
    (path: string) => api.json<ProductView>(path),
  );
}
