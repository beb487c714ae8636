import useSWR, { type SWRResponse } from 'swr';
import type { Claim, ClaimLink, ClaimLinkRequest } from '#schemas/generated/api.ts';
import { useApi, type Api } from './client/client.ts';

export function useClaims(policyNumber: string): SWRResponse<Claim[], unknown> {
  const api = useApi();
  return useSWR(['/claims', policyNumber], () =>
    api.json<Claim[]>('/claims', { query: { policyNumber } }),
  );
}

export function fetchClaimLink(api: Api, body: ClaimLinkRequest): Promise<ClaimLink> {
  return api.json('/fnol/link', { method: 'POST', body });
}
