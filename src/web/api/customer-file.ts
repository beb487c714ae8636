import useSWR, { mutate, type SWRResponse } from 'swr';
import type { Erasure, TimelineEvent } from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';

export function useTimeline(): SWRResponse<TimelineEvent[], unknown> {
  const api = useApi();
  return useSWR('timeline', () => api.get('/api/admin/customer/timeline'));
}

export const reloadTimeline = (): Promise<unknown> => mutate('timeline');

export function useErasure(): SWRResponse<Erasure, unknown> {
  const api = useApi();
  return useSWR('erasure', () => api.get('/api/admin/customer/erasure'));
}
