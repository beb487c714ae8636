import { permissions } from '#domain/permissions.ts';
import { recordAudit } from '../audit/record.ts';
import { shape, type Api } from '../http/api.ts';
import type { Services } from '../services.ts';
import { findUser } from '../users/users.ts';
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
