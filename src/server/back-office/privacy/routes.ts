import { permissions } from '#domain/permissions.ts';
import type { Caller } from '#server/identity/index.ts';
import { recordAudit, shape, type Api, type Services } from '#server/platform/index.ts';
import { customerData, type Subject } from './customer-data.ts';
import { eraseCustomer } from './erase-customer.ts';
import { listHeld } from './held-records.ts';

function subjectOf({ brand, ownerId, user }: Caller): Subject {
  return { brand: brand.id, customerId: ownerId, email: user?.email };
}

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
        await recordAudit(tx, caller, { action: 'dataExported' });
        return customerData(tx, subjectOf(caller), caller.now);
      }),
  );

  api.get(
    '/admin/customer/erasure',
    {
      config: { access: 'admin', permission: permissions.eraseData },
      schema: {
        summary: 'What erasing the customer would remove, and what must be kept',
        response: { 200: shape('Erasure') },
      },
    },
    ({ caller }) => db.transaction((tx) => listHeld(tx, caller, subjectOf(caller))),
  );

  api.post(
    '/admin/customer/erasure',
    {
      config: { access: 'admin', permission: permissions.eraseData },
      schema: {
        summary: 'Erase whatever of the customer need not be kept',
        body: shape('ErasureRequest'),
        response: { 200: shape('Erasure') },
      },
    },
    ({ caller, body }) =>
      db.transaction((tx) => eraseCustomer(tx, caller, subjectOf(caller), body.revision)),
  );
}
