import { permissions } from '#domain/permissions.ts';
import { listOf, recordAudit, shape, type Api, type Services } from '#server/platform/index.ts';
import { auditTrailOf } from './audit-trail.ts';
import { changeCustomersEmail } from './change-email.ts';
import { createCustomer, describeCustomer } from './customer.ts';
import { searchCustomers } from './search.ts';

const customer = shape('Customer');

export function customerRoutes(api: Api, services: Services): void {
  api.get(
    '/admin/permissions',
    {
      config: { access: 'staff' },
      schema: { summary: 'What this admin may do', response: { 200: shape('AdminPermissions') } },
    },
    ({ caller }) => ({ permissions: [...caller.viewer.permissions] }),
  );

  api.get(
    '/admin/customers',
    {
      config: { access: 'staff' },
      schema: {
        summary:
          'Find customers by user id, e-mail, policy number, quote reference or registration',
        querystring: shape('CustomerSearch'),
        response: { 200: listOf(customer) },
      },
    },
    ({ caller, query }) => searchCustomers(services, caller, query.query),
  );

  api.post(
    '/admin/customers',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Make an account for a first-time caller',
        body: shape('NewCustomer'),
        response: { 201: customer },
      },
    },
    ({ caller, body }) => createCustomer(services, caller, body),
  );

  api.get(
    '/admin/customer',
    {
      config: { access: 'admin' },
      schema: { summary: 'The customer being acted for', response: { 200: customer } },
    },
    ({ caller }) => describeCustomer(services, caller),
  );

  api.post(
    '/admin/customer/email',
    {
      config: { access: 'admin', permission: permissions.changeEmail },
      schema: {
        summary: "Change the customer's e-mail address without a code, and sign them out",
        body: shape('StaffEmailChange'),
        response: { 200: customer },
      },
    },
    ({ caller, body }) => changeCustomersEmail(services, caller, body),
  );

  api.post(
    '/admin/impersonations',
    {
      config: { access: 'admin' },
      schema: {
        summary: "Note that an admin has opened a customer's records",
        response: { 200: customer },
      },
    },
    async ({ caller }) => {
      await recordAudit(services.db, caller, { action: 'impersonated' });
      return describeCustomer(services, caller);
    },
  );

  api.get(
    '/admin/audit',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'What staff have done for this customer, newest first',
        response: { 200: listOf(shape('AuditEntry')) },
      },
    },
    ({ caller }) => auditTrailOf(services.db, caller),
  );
}
