import { viewQuote } from '#domain/proposal/views/quote-view.ts';
import { editableSections } from '#domain/renewal/edit.ts';
import { isRenewalStopped } from '#domain/renewal/review.ts';
import type { Policy, Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import type { Database, Services } from '#server/platform/index.ts';
import { presentPolicy, type OpenPolicy } from '#server/policies/index.ts';
import { presentProposal } from '#server/quotes/index.ts';
import { noticeOf, referralReasons } from './notice.ts';
import { offeredOn } from './offer.ts';
import { findRenewal, type OpenRenewal } from './queries.ts';

export async function presentRenewal(
  db: Database,
  open: OpenPolicy,
  next: OpenRenewal,
  caller: Caller,
): Promise<Proposal> {
  const { policy, version, product } = open;
  const { policyId, policyNumber, autoRenewalEnabled } = policy;
  const reader = { ...caller, pricedOn: offeredOn(next.row.state) };
  const proposal = presentProposal(next, reader);
  const editable = editableSections(next.product, next.row.state, reader);
  return {
    ...proposal,
    externalReference: policyNumber,
    autoRenewalEnabled,
    // Its price stands until it takes effect.
    expiresAt: undefined,
    sections: proposal.sections.filter(({ id }) => editable.has(id)),
    quote: { ...proposal.quote, referralReasons: referralReasons(next, caller) },
    sourceProposal: { proposalCode: policy.proposalCode },
    sourcePolicy: {
      policyId,
      policyNumber,
      quote: viewQuote(product, version.state, caller, new Set()),
      detail: {
        expiredAt: policy.expiredAt.toISOString(),
        renewalStopped: isRenewalStopped(product, policy, caller.now),
        autoRenewalEnabled,
      },
    },
    renewal: await noticeOf(db, open, next, caller),
  };
}

export async function presentWithRenewal(
  services: Services,
  open: OpenPolicy,
  caller: Caller,
): Promise<Policy> {
  const { db } = services;
  const next = await findRenewal(services, db, caller, open.policy.policyId);
  return {
    ...(await presentPolicy(db, open, caller)),
    renewalProposal: next && (await presentRenewal(db, open, next, caller)),
  };
}
