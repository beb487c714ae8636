import useSWR, { type SWRResponse } from 'swr';
import type { Claim } from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';

export function useClaims(policyNumber: string): SWRResponse<Claim[], unknown> {
  const api = useApi();
  return useSWR(['claims', policyNumber], () =>
    api.get('/api/claims', { query: { policyNumber } }),
  );
}
