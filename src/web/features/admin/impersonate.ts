import type { Customer } from '#schemas/generated/api.ts';
import type { Api } from '#web/api/client/client.ts';
import { storeImpersonation } from '#web/api/session/impersonation.ts';
import { adminPath } from '#web/shared/session/paths.ts';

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
