import useSWR, { type SWRResponse } from 'swr';
import type { Policy } from '#schemas/generated/api.ts';
import { useApi } from './client.ts';
import { storedUser } from './stored-user.ts';

/** Only a signed-in user has policies. */
export function usePolicies(): SWRResponse<Policy[], unknown> {
  const api = useApi();
  return useSWR(storedUser() ? '/policies' : null, (path: string) => api.json<Policy[]>(path));
}
