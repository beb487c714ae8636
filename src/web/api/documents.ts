import useSWR, { type SWRResponse } from 'swr';
import type { Policy, PolicyDocument, ProductDocument, Proposal } from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';

/** Read again for each revision, since a change of cover changes which apply. */
export function useProductDocuments(proposal: Proposal): SWRResponse<ProductDocument[], unknown> {
  const api = useApi();
  const { proposalCode, revision } = proposal;
  return useSWR(
    ['product documents', proposalCode, revision],
    () => api.get('/api/proposals/{proposalCode}/documents', { path: { proposalCode } }),
    { keepPreviousData: true },
  );
}

export const documentsKey = (policyId: string): string[] => ['documents', policyId];

export function usePolicyDocuments({
  policyId,
}: Pick<Policy, 'policyId'>): SWRResponse<PolicyDocument[], unknown> {
  const api = useApi();
  return useSWR(documentsKey(policyId), () =>
    api.get('/api/documents/policy/{policyId}', { path: { policyId } }),
  );
}
