import type { Customer } from '#schemas/generated/api.ts';
import type { Api } from '#web/api/client.ts';
import { storeImpersonation } from '#web/api/impersonation.ts';
import { adminPath } from '#web/app/paths.ts';

export async function impersonate(
  api: Api,
  onBehalfOf: string,
  permissions: string[],
): Promise<void> {
  const customer = await api.json<Customer>('/admin/impersonations', {
    method: 'POST',
    onBehalfOf,
  });
  storeImpersonation(customer, permissions);
  // A fresh page holds nothing that was fetched for the last customer.
  location.assign(`${adminPath}/customer`);
}
