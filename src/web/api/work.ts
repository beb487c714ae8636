import useSWR, { type SWRResponse } from 'swr';
import type { WorkCase, WorkCounts, WorkItem, WorkQuery } from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';

/** Colleagues work the same queue, so it is read again while it is on the screen. */
const live = {
  refreshInterval: 30_000,
  revalidateOnFocus: true,
  dedupingInterval: 0,
  keepPreviousData: true,
};

export function useWork(query: WorkQuery): SWRResponse<WorkItem[], unknown> {
  const api = useApi();
  return useSWR(['work', query], () => api.get('/api/admin/work', { query }), live);
}

export function useWorkCounts(): SWRResponse<WorkCounts, unknown> {
  const api = useApi();
  return useSWR('work-counts', () => api.get('/api/admin/work/counts'), live);
}

/** A retry is answered later, so once one is `awaited` the item is read again until it closes. */
export function useWorkCase(itemId: string, awaited: boolean): SWRResponse<WorkCase, unknown> {
  const api = useApi();
  return useSWR(
    ['work-case', itemId],
    () => api.get('/api/admin/work/{itemId}', { path: { itemId } }),
    { refreshInterval: (latest?: WorkCase) => (awaited && !latest?.item.closedAt ? 3000 : 0) },
  );
}
