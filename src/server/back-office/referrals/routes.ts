import { permissions } from '#domain/permissions.ts';
import type { Caller } from '#server/identity/index.ts';
import { shape, type Api, type Database, type Services } from '#server/platform/index.ts';
import { askForReview } from './ask.ts';
import { describeCase } from './case.ts';
import { decideReferral } from './decide.ts';
import { openReferredChange as change } from './open-change.ts';
import { openReferredProposal as proposal } from './open-proposal.ts';
import type { Open, Referred } from './referred.ts';

const underwriter = { access: 'admin', permission: permissions.decideReferrals } as const;
const asking = { body: shape('ReferralRequest'), response: { 200: shape('ReferralOutcome') } };
const reading = { response: { 200: shape('ReferralCase') } };
const deciding = { body: shape('ReferralDecision'), response: { 200: shape('ReferralOutcome') } };
const ofProposal = { params: shape('ProposalParams') };
const ofChange = { params: shape('AdjustmentParams') };

export function referralRoutes(api: Api, services: Services): void {
  const holding = <Result>(
    open: Open,
    caller: Caller,
    id: string,
    work: (tx: Database, referred: Referred) => Promise<Result>,
  ): Promise<Result> =>
    services.db.transaction(async (tx) => work(tx, await open(services, tx, caller, id)));

  api.post(
    '/proposals/:proposalCode/referral',
    {
      config: { access: 'session' },
      schema: { summary: 'Ask for a review of a quote or a renewal', ...ofProposal, ...asking },
    },
    ({ caller, params }) =>
      holding(proposal, caller, params.proposalCode, (tx, referred) =>
        askForReview(services, tx, caller, referred),
      ),
  );

  api.post(
    '/policyAdjustments/:adjustmentId/referral',
    {
      config: { access: 'user' },
      schema: { summary: 'Ask for a review of a change', ...ofChange, ...asking },
    },
    ({ caller, params }) =>
      holding(change, caller, params.adjustmentId, (tx, referred) =>
        askForReview(services, tx, caller, referred),
      ),
  );

  api.get(
    '/admin/proposals/:proposalCode/referral/case',
    {
      config: underwriter,
      schema: { summary: 'A quote or a renewal, for an underwriter', ...ofProposal, ...reading },
    },
    ({ caller, params }) =>
      holding(proposal, caller, params.proposalCode, async (_tx, referred) =>
        describeCase(referred, caller),
      ),
  );

  api.get(
    '/admin/adjustments/:adjustmentId/referral/case',
    {
      config: underwriter,
      schema: { summary: 'A change, for an underwriter', ...ofChange, ...reading },
    },
    ({ caller, params }) =>
      holding(change, caller, params.adjustmentId, async (_tx, referred) =>
        describeCase(referred, caller),
      ),
  );

  api.post(
    '/admin/proposals/:proposalCode/referral/decision',
    {
      config: underwriter,
      schema: { summary: 'Accept or decline a quote or a renewal', ...ofProposal, ...deciding },
    },
    ({ caller, params, body }) =>
      holding(proposal, caller, params.proposalCode, (tx, referred) =>
        decideReferral(services, tx, caller, referred, body),
      ),
  );

  api.post(
    '/admin/adjustments/:adjustmentId/referral/decision',
    {
      config: underwriter,
      schema: { summary: 'Accept or decline a change', ...ofChange, ...deciding },
    },
    ({ caller, params, body }) =>
      holding(change, caller, params.adjustmentId, (tx, referred) =>
        decideReferral(services, tx, caller, referred, body),
      ),
  );
}
