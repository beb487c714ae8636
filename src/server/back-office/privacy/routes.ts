import { permissions } from '#domain/permissions.ts';
import { findUser } from '#server/identity/index.ts';
import { recordAudit, shape, type Api, type Services } from '#server/platform/index.ts';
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
