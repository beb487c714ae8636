import useSWR, { type SWRResponse } from 'swr';
import type { CustomerAccount, PaymentMethod } from '#schemas/generated/api.ts';
import { useApi } from './client.ts';

/** An account's code is the number of its policy. */
export function useCustomerAccounts(): SWRResponse<CustomerAccount[], unknown> {
  const api = useApi();
  return useSWR('/customerAccounts', (path: string) => api.json<CustomerAccount[]>(path));
}

export function useMandates(): SWRResponse<PaymentMethod[], unknown> {
  const api = useApi();
  return useSWR('/goCardless/mandates', (path: string) => api.json<PaymentMethod[]>(path));
}
