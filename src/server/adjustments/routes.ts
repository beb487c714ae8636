import { permissions } from '#domain/permissions.ts';
import { sendToCardPage } from '#server/money/index.ts';
import { listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { openPolicy } from '#server/policies/index.ts';
import { historyOf } from './history.ts';
import { referredChanges } from './referrals.ts';
import {
  attemptToAdjust,
  commitAdjustment,
  createAdjustment,
  getAdjustment,
  resumeAdjustment,
} from './service.ts';
import { waiveFees } from './waive-fees.ts';

const config = { access: 'user' } as const;
const params = shape('AdjustmentParams');
const adjustment = shape('Adjustment');

export function adjustmentRoutes(api: Api, services: Services): void {
  api.get(
    '/policies/:policyId/history',
    {
      config,
      schema: {
        summary: 'What changed, when and by whom',
        params: shape('PolicyParams'),
        response: { 200: listOf(shape('HistoryEntry')) },
      },
    },
    async ({ caller, params }) =>
      historyOf(services, await openPolicy(services, caller, params.policyId), caller),
  );

  api.post(
    '/policyAdjustments',
    {
      // Each may lead to a paid check of a driver.
      config: { ...config, rate: 'adjustments' },
      schema: {
        summary: 'Draw up a change or a cancellation',
        body: shape('NewAdjustment'),
        response: { 201: adjustment },
      },
    },
    ({ caller, body }) => createAdjustment(services, caller, body),
  );

  api.get(
    '/policyAdjustments/:adjustmentId',
    { config, schema: { summary: 'One adjustment', params, response: { 200: adjustment } } },
    ({ caller, params: { adjustmentId } }) => getAdjustment(services, caller, adjustmentId),
  );

  api.post(
    '/policyAdjustments/:adjustmentId/commit',
    {
      config,
      schema: {
        summary: 'Confirm it, or find out that a card payment has',
        params,
        response: { 200: adjustment },
      },
    },
    ({ caller, params: { adjustmentId } }) => commitAdjustment(services, caller, adjustmentId),
  );

  api.get(
    '/policies/:policyId/referrals',
    {
      config,
      schema: {
        summary: 'The changes that wait for an underwriter, or for the customer after a decision',
        params: shape('PolicyParams'),
        response: { 200: listOf(shape('ReferredChange')) },
      },
    },
    async ({ caller, params }) =>
      referredChanges(services.db, await openPolicy(services, caller, params.policyId), caller),
  );

  api.post(
    '/policyAdjustments/:adjustmentId/resume',
    {
      config: { ...config, rate: 'adjustments' },
      schema: {
        summary: 'Draw up again a change that an underwriter has decided',
        params,
        response: { 201: adjustment },
      },
    },
    ({ caller, params: { adjustmentId } }) => resumeAdjustment(services, caller, adjustmentId),
  );

  api.post(
    '/feeWaivers',
    {
      config: { access: 'admin', permission: permissions.waiveFees },
      schema: {
        summary: 'Waive a fee, before or after it is charged',
        body: shape('FeeWaiver'),
        response: { 201: shape('WaivedFees') },
      },
    },
    ({ caller, body }) => waiveFees(services, caller, body),
  );

  api.post(
    '/stripe/checkout/mta/:adjustmentId',
    {
      config: { ...config, blockedForAdmins: true },
      schema: {
        summary: 'Open the page that takes payment for a change',
        params,
        body: shape('CardCheckoutRequest'),
        response: { 200: shape('CardRedirect') },
      },
    },
    ({ caller, params: { adjustmentId }, body }) =>
      sendToCardPage(services, caller, body, (cardPage) =>
        attemptToAdjust(services, caller, adjustmentId, cardPage),
      ),
  );
}
