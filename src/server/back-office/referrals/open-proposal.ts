import { isOngoing } from '#domain/policy/policy.ts';
import { isReference } from '#domain/proposal/state/link-value.ts';
import {
  evaluateDisclosure,
  lastValidDay,
  type ProposalState,
} from '#domain/proposal/state/proposal.ts';
import { contactOf } from '#domain/purchase/policyholder.ts';
import { rateOffer } from '#domain/rating/rate.ts';
import type { Acceptance } from '#domain/referral/acceptance.ts';
import { quoteReferralStatus, referralStatus } from '#domain/referral/referral.ts';
import { evaluateRenewal, priceRenewal } from '#domain/renewal/next-term.ts';
import { addDays } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import { findUser, userOf, type Caller } from '#server/identity/index.ts';
import { found, type Database, type Services } from '#server/platform/index.ts';
import { lockPolicy } from '#server/policies/index.ts';
import {
  bringUpToDate,
  findProposal,
  lockProposal,
  newReference,
  recordDecision,
  referralWork,
  retrievalUrl,
  reviseProposal,
  trackProgress,
  updateProposalRow,
} from '#server/quotes/index.ts';
import { findRenewal, sendNotice } from '#server/renewals/index.ts';
import { proposalLapses, type Open, type Referred } from './referred.ts';

const ifPriced = (state: ProposalState): ProposalState | undefined =>
  state.rating?.status === 'QUOTE' ? state : undefined;

const openQuote: Open = async (services, tx, caller, code) => {
  const locked = await lockProposal(tx, caller, code);
  const { row, product } = await bringUpToDate(services, tx, caller, locked);
  const { definition } = product;
  const { pricedOn = caller.today, validUntil = pricedOn } = row.state;
  const evaluation = evaluateDisclosure(product, row.state.disclosure, {
    ...caller,
    today: pricedOn,
  });
  const rated = (acceptance?: Acceptance): ProposalState => ({
    ...row.state,
    ...rateOffer(definition, evaluation, { ...row.state, acceptance }),
  });
  const state = row.state.rating?.status === 'REFERRAL' ? rated(row.state.acceptance) : row.state;
  const owner = await findUser(tx, row.brand, row.ownerId);
  // A stored reference may be any text, and this one is mailed.
  const reference = isReference(row.externalReference) ? row.externalReference : newReference();
  const dueAt = startOfDay(addDays(validUntil, 1), definition.formats.timeZone);
  return {
    kind: 'quote',
    work: { ...referralWork(row), proposalCode: code },
    product,
    state,
    evaluation,
    referral: row.referral,
    status: quoteReferralStatus(product, row.referral, state, caller.today),
    lapse: { kind: proposalLapses, dueAt },
    hasEnded: caller.now >= dueAt,
    letter: {
      to: owner?.email ?? contactOf(product, state).email,
      reference,
      url: retrievalUrl(caller, reference),
    },
    pricedOn: (acceptance) => ifPriced(rated(acceptance)),
    store: async (referral) => {
      const values = { referral, state, externalReference: reference };
      await recordDecision(tx, await updateProposalRow(tx, row, values), caller.now);
    },
    accept: async (referral, acceptance) => {
      const priced = rated(acceptance);
      const values = { referral, state: priced, externalReference: reference };
      await recordDecision(tx, { ...row, referral }, caller.now);
      const progress = trackProgress(product, { ...row, state: priced }, caller);
      await reviseProposal(services, tx, row, { ...values, ...progress, updatedAt: caller.now });
      const lastDay = lastValidDay(product, priced);
      return lastDay && lastDay >= caller.today ? lastDay : undefined;
    },
  };
};

async function openRenewal(
  services: Services,
  tx: Database,
  caller: Caller,
  policyId: string,
): Promise<Referred> {
  const open = await lockPolicy(services, tx, caller, policyId);
  const next = found(await findRenewal(services, tx, caller, policyId), 'renewal');
  const { row, product } = next;
  const { proposalCode } = row;
  const pricedOn = found(row.state.pricedOn, 'price');
  const rated = (acceptance?: Acceptance): ProposalState =>
    priceRenewal(product, { ...row.state, acceptance }, pricedOn);
  const state = row.state.rating?.status === 'REFERRAL' ? rated(row.state.acceptance) : row.state;
  const { productUrlName } = product.definition.settings;
  return {
    kind: 'renewal',
    work: { ...referralWork(row), proposalCode, policyId },
    product,
    state,
    evaluation: evaluateRenewal(product, state, pricedOn),
    referral: row.referral,
    status: referralStatus(product, row.referral, state),
    lapse: { kind: proposalLapses, dueAt: open.policy.expiredAt },
    hasEnded: !isOngoing(open.policy, caller.now),
    letter: {
      to: userOf(caller).email,
      reference: open.policy.policyNumber,
      url: `${caller.origin}/${productUrlName}/renewal/${proposalCode}`,
    },
    pricedOn: (acceptance) => ifPriced(rated(acceptance)),
    store: async (referral) => {
      await updateProposalRow(tx, row, { referral, state });
    },
    accept: async (referral, acceptance) => {
      const values = { referral, state: rated(acceptance), updatedAt: caller.now };
      const priced = await updateProposalRow(tx, row, values);
      await sendNotice(services, tx, caller, open, { ...next, row: priced });
      return undefined;
    },
  };
}

export const openReferredProposal: Open = async (services, tx, caller, code) => {
  const { sourcePolicyId } = await findProposal(tx, caller, code);
  return sourcePolicyId
    ? openRenewal(services, tx, caller, sourcePolicyId)
    : openQuote(services, tx, caller, code);
};
