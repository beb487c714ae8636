import { permissions } from '#domain/permissions.ts';
import { findUser } from '#server/identity/users/users.ts';
import { recordAudit } from '#server/platform/audit/record.ts';
import { shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { customerData } from './customer-data.ts';

export function privacyRoutes(api: Api, { db }: Services): void {
  api.get(
    '/admin/customer/data',
    {
      config: { access: 'admin', permission: permissions.exportData },
      schema: {
        summary: 'Everything held about the customer being acted for',
        response: { 200: shape('CustomerData') },
      },
    },
    ({ caller }) =>
      db.transaction(async (tx) => {
        const { brand, ownerId: customerId, now } = caller;
        const email = (await findUser(tx, brand.id, customerId))?.email;
        await recordAudit(tx, caller, { action: 'dataExported' });
        return customerData(tx, { brand: brand.id, customerId, email }, now);
      }),
  );
}
