import useSWR, { type SWRResponse } from 'swr';
import type { DocumentLink, Policy, PolicyDocument } from '#schemas/generated/api.ts';
import type { ProductDocument, Proposal } from '#schemas/generated/api.ts';
import { useApi, type Api } from './client/client.ts';

/** Read again for each revision, since a change of cover changes which apply. */
export function useProductDocuments(proposal: Proposal): SWRResponse<ProductDocument[], unknown> {
  const api = useApi();
  const path = `/proposals/${proposal.proposalCode}/documents`;
  return useSWR([path, proposal.revision], () => api.json<ProductDocument[]>(path), {
    keepPreviousData: true,
  });
}

export function documentsPathOf(policyId: string): string {
  return `/documents/policy/${encodeURIComponent(policyId)}`;
}

export function usePolicyDocuments({
  policyId,
}: Pick<Policy, 'policyId'>): SWRResponse<PolicyDocument[], unknown> {
  const api = useApi();
  return useSWR(documentsPathOf(policyId), (path: string) => api.json<PolicyDocument[]>(path));
}

export function fetchDocumentLink(
  api: Api,
  policyId: string,
  { docId, contentType }: PolicyDocument,
): Promise<DocumentLink> {
  return api.json(`${documentsPathOf(policyId)}/${docId}`, {
    query: { documentType: contentType },
  });
}
