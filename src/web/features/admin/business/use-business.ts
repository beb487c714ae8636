import useSWR, { type SWRResponse } from 'swr';
import type { Business, Funnels } from '#schemas/generated/api.ts';
import { useApi } from '#web/api/client/client.ts';
import type { Filters } from './filters.ts';

/** The charts stay, dimmed, while the next are fetched. */
const steady = { keepPreviousData: true };

export function useBusiness(filters: Filters): SWRResponse<Business, unknown> {
  const api = useApi();
  const { from, to, period, product, partner } = filters;
  const query = { from, to, period, product, partner };
  const read = () => api.get('/api/admin/business', { query });
  return useSWR(['business', query], read, steady);
}

export function useFunnels(filters: Filters): SWRResponse<Funnels, unknown> {
  const api = useApi();
  const { from, to, product, partner, release, before } = filters;
  const query = { from, to, product, partner, release, before };
  const read = () => api.get('/api/admin/business/funnels', { query });
  return useSWR(['funnels', query], read, steady);
}
