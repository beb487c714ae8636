import { useMemo } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import type { HistoryEntry, Policy } from '#schemas/generated/api.ts';
import { nullIfMissing } from './client/api-error.ts';
import { useApi } from './client/client.ts';
import { documentsKey } from './documents.ts';
import { loadProduct, type Product } from './products.ts';
import { proposalKey } from './proposals.ts';
import { storedUser } from './session/stored-user.ts';

const listKey = 'policies';
const policyKey = (policyId: string): string[] => ['policy', policyId];
const historyKey = (policyId: string): string[] => ['history', policyId];

/** Only a signed-in user has policies. */
export function usePolicies(): SWRResponse<Policy[], unknown> {
  const api = useApi();
  return useSWR(storedUser() ? listKey : null, () => api.get('/api/policies'));
}

/** Null when the caller has no such policy. */
export function usePolicy(policyId: string): SWRResponse<Policy | null, unknown> {
  const api = useApi();
  return useSWR(policyKey(policyId), () =>
    api.get('/api/policies/{policyId}', { path: { policyId } }).catch(nullIfMissing),
  );
}

/** The questions that a policy was sold under, which may no longer be today's. */
export function usePolicyProduct(
  policy: Pick<Policy, 'schemeCode' | 'configHash'> | undefined,
): SWRResponse<Product, unknown> {
  const api = useApi();
  return useSWRImmutable(
    policy && ['product', policy.schemeCode, policy.configHash],
    ([, schemeCode, configHash]: [string, string, string]) =>
      loadProduct(api, schemeCode, configHash),
  );
}

export function usePolicyHistory({
  policyId,
}: Pick<Policy, 'policyId'>): SWRResponse<HistoryEntry[], unknown> {
  const api = useApi();
  return useSWR(historyKey(policyId), () =>
    api.get('/api/policies/{policyId}/history', { path: { policyId } }),
  );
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
    const path = { policyId };
    const remember = async (policy: Policy): Promise<Policy> => {
      await mutate(policyKey(policyId), policy, { revalidate: false });
      for (const stale of [historyKey(policyId), documentsKey(policyId)])
        void mutate(stale, undefined);
      const renewal = policy.renewalProposal;
      if (renewal) await mutate(proposalKey(renewal.proposalCode), renewal, { revalidate: false });
      void mutate(listKey, undefined);
      return policy;
    };
    return {
      reload: () => api.get('/api/policies/{policyId}', { path }).then(remember),
      chooseAutoRenewal: (enabled, reason) =>
        api
          .put('/api/policies/{policyId}/autoRenewal', { path, body: { enabled, reason } })
          .then(remember),
    };
  }, [api, mutate, policyId]);
}
