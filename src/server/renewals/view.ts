import { viewQuote } from '#domain/proposal/views/quote-view.ts';
import { editableSections } from '#domain/renewal/edit.ts';
import { isRenewalStopped } from '#domain/renewal/review.ts';
import type { Policy, Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { present } from '#server/quotes/proposals/service.ts';
import type { OpenPolicy } from '../policies/service.ts';
import { presentPolicy } from '../policies/view.ts';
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
  const proposal = present(next, reader);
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
