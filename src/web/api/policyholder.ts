import useSWR, { type SWRResponse } from 'swr';
import type { Policyholder } from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';
import { storedUser } from './session/stored-user.ts';

/** The signed-in user's details. A visitor has none, and no call is made for them. */
export function usePolicyholder(): SWRResponse<Policyholder, unknown> {
  const api = useApi();
  return useSWR(storedUser() ? 'policyholder' : null, () => api.get('/api/policyholder'));
}
