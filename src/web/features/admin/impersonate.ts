import type { Api } from '#web/api/client/client.ts';
import { forgetImpersonation, storeImpersonation } from '#web/api/session/impersonation.ts';
import { adminPath } from '#web/shared/navigation/paths.ts';

export async function impersonate(
  api: Api,
  onBehalfOf: string,
  permissions: string[],
): Promise<void> {
  const customer = await api.post('/api/admin/impersonations', { onBehalfOf });
  storeImpersonation(customer, permissions);
  // A fresh page holds nothing that was fetched for the last customer.
  location.assign(`${adminPath}/customer`);
}

export function stopImpersonating(): void {
  forgetImpersonation();
  // A fresh page holds nothing that was fetched for this customer.
  location.assign(adminPath);
}
