import { permissions } from '#domain/permissions.ts';
import {
  listOf,
  noContent,
  recordAudit,
  shape,
  type Api,
  type Services,
} from '#server/platform/index.ts';
import { correctClaim, withdrawClaim } from '../admin/claims.ts';
import { timelineOf } from './timeline.ts';

export function customerFileRoutes(api: Api, services: Services): void {
  api.get(
    '/admin/customer/timeline',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'What has happened for this customer, newest first',
        response: { 200: listOf(shape('TimelineEvent')) },
      },
    },
    ({ caller }) => timelineOf(services, caller),
  );

  api.post(
    '/admin/customer/notes',
    {
      config: { access: 'admin', permission: permissions.writeNotes },
      schema: {
        summary: "Add a note to the customer's file",
        body: shape('NewNote'),
        response: { 204: noContent },
      },
    },
    ({ caller, body }) =>
      recordAudit(services.db, caller, { action: 'noteAdded', after: { note: body.note.trim() } }),
  );

  api.post(
    '/admin/claims/:claimReference/correct',
    {
      config: { access: 'admin', permission: permissions.correctClaims },
      schema: {
        summary: "Correct a claim's type or date",
        params: shape('ClaimParams'),
        body: shape('ClaimCorrection'),
        response: { 204: noContent },
      },
    },
    ({ caller, params, body }) => correctClaim(services, caller, params, body),
  );

  api.post(
    '/admin/claims/:claimReference/withdraw',
    {
      config: { access: 'admin', permission: permissions.correctClaims },
      schema: {
        summary: 'Withdraw a claim, so that it counts for nothing',
        params: shape('ClaimParams'),
        body: shape('ClaimWithdrawal'),
        response: { 204: noContent },
      },
    },
    ({ caller, params, body }) => withdrawClaim(services, caller, params, body),
  );
}
