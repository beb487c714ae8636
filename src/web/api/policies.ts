import { useMemo } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import type { HistoryEntry, Policy } from '#schemas/generated/api.ts';
import { ApiError } from './client/api-error.ts';
import { useApi } from './client/client.ts';
import { documentsPathOf } from './documents.ts';
import { loadProduct, type Product } from './products.ts';
import { pathOf as proposalPath } from './proposals.ts';
import { storedUser } from './session/stored-user.ts';

function pathOf(policyId: string): string {
  return `/policies/${encodeURIComponent(policyId)}`;
}

const historyPathOf = (policyId: string): string => `${pathOf(policyId)}/history`;

/** Only a signed-in user has policies. */
export function usePolicies(): SWRResponse<Policy[], unknown> {
  const api = useApi();
  return useSWR(storedUser() ? '/policies' : null, (path: string) => api.json<Policy[]>(path));
}

/** An id that is not even well formed is as missing as one that is unknown. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof ApiError && (error.status === 400 || error.status === 404)) return null;
  throw error;
}

/** Null when the caller has no such policy. */
export function usePolicy(policyId: string): SWRResponse<Policy | null, unknown> {
  const api = useApi();
  return useSWR(pathOf(policyId), (path: string) => api.json<Policy>(path).catch(nullIfMissing));
}

/** The questions that a policy was sold under, which may no longer be today's. */
export function usePolicyProduct(
  policy: Pick<Policy, 'schemeCode' | 'configHash'> | undefined,
): SWRResponse<Product, unknown> {
  const api = useApi();
  return useSWRImmutable(
    policy ? `/products/${policy.schemeCode}?configHash=${policy.configHash}` : null,
    (path: string) => loadProduct(api, path),
  );
}

export function usePolicyHistory({
  policyId,
}: Pick<Policy, 'policyId'>): SWRResponse<HistoryEntry[], unknown> {
  const api = useApi();
  return useSWR(historyPathOf(policyId), (path: string) => api.json<HistoryEntry[]>(path));
}

export interface PolicyActions {
  reload: () => Promise<Policy>;
  chooseAutoRenewal: (enabled: boolean, reason?: string) => Promise<Policy>;
}

/** Each action leaves the cache as the server now has it. */
export function usePolicyActions(policyId: string): PolicyActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return useMemo(() => {
    const path = pathOf(policyId);
    const remember = async (policy: Policy): Promise<Policy> => {
      await mutate(path, policy, { revalidate: false });
      for (const stale of [historyPathOf(policyId), documentsPathOf(policyId)])
        void mutate(stale, undefined);
      const renewal = policy.renewalProposal;
      if (renewal) await mutate(proposalPath(renewal.proposalCode), renewal, { revalidate: false });
      void mutate('/policies', undefined);
      return policy;
    };
    return {
      reload: async () => remember(await api.json(path)),
      chooseAutoRenewal: async (enabled, reason) =>
        remember(
          await api.json(`${path}/autoRenewal`, { method: 'PUT', body: { enabled, reason } }),
        ),
    };
  }, [api, mutate, policyId]);
}
