// What the proposal routes do when the proposal is a renewal.
import { profileErrors } from '#domain/adjustment/management.ts';
import { isKnownReason } from '#domain/policy/cancellation.ts';
import { isOngoing } from '#domain/policy/policy.ts';
import { wordsOf } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { changeRenewal } from '#domain/renewal/edit.ts';
import type { AutoRenewalChoice, Proposal, ProposalUpdate } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  found,
  invalidField,
  setDeadline,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { lockPolicy, termReminders } from '#server/policies/index.ts';
import {
  answerRecord,
  auditProposal,
  checkPending,
  followReferral,
  refuseChanges,
  requireOwnFiles,
  screenNewcomers,
  updateProposalRow,
} from '#server/quotes/index.ts';
import { setAutoRenewal } from './auto-renewal.ts';
import { offeredOn } from './offer.ts';
import { findRenewal, updateRenewal, type OpenRenewal } from './queries.ts';
import { presentRenewal } from './view.ts';

/** One sitting's changes get one notice. */
const noticeDelayMs = 30 * 60_000;

export function showRenewal(
  services: Services,
  caller: Caller,
  policyId: string,
): Promise<Proposal> {
  return services.db.transaction(async (tx) => {
    const open = await lockPolicy(services, tx, caller, policyId);
    const next = found(await findRenewal(services, tx, caller, policyId), 'renewal');
    return presentRenewal(tx, open, next, caller);
  });
}

async function drawUp(
  services: Services,
  tx: Database,
  caller: Caller,
  policyId: string,
  update: ProposalUpdate,
): Promise<OpenRenewal & { state: ProposalState }> {
  const { policy } = await lockPolicy(services, tx, caller, policyId);
  if (!isOngoing(policy, caller.now))
    throw new ApiProblem(409, 'policy-ended', 'The policy has ended, or is ending.');
  const next = found(await findRenewal(services, tx, caller, policyId), 'renewal');
  const { row, product } = next;
  const situation = { ...caller, pricedOn: offeredOn(row.state) };
  const result = changeRenewal(
    product,
    row.state,
    update,
    situation,
    answerRecord(caller, product),
  );
  if ('refusals' in result) refuseChanges(product, result.refusals, caller);
  await requireOwnFiles(tx, { ...row, product, states: [row.state] }, caller, result.state);
  const errors = result.profiles.flatMap((profile) =>
    profileErrors(profile, result.onFirstDay, wordsOf(product, caller.language).product),
  );
  if (errors.length > 0) throw new ApiProblem(422, 'profile-failed', errors);
  return { ...next, state: result.state };
}

export async function editRenewal(
  services: Services,
  caller: Caller,
  policyId: string,
  update: ProposalUpdate,
): Promise<Proposal> {
  const { db } = services;
  // The provider is called between the two transactions, never inside one.
  const trial = await db.transaction((tx) => drawUp(services, tx, caller, policyId, update));
  const { product, renewal } = trial;
  const states = { before: trial.row.state, after: trial.state };
  const { checkIds, isClear } = await screenNewcomers(
    services,
    policyId,
    product,
    states,
    renewal.checkIds,
  );
  await updateRenewal(db, renewal, { checkIds });
  if (isClear === null) throw checkPending();
  if (!isClear) throw new ApiProblem(409, 'not-verified', caller.translate('renewal.notVerified'));

  await db.transaction(async (tx) => {
    const { state, ...next } = await drawUp(services, tx, caller, policyId, update);
    const { row } = next;
    await auditProposal(tx, caller, next, state, update);
    await followReferral(tx, await updateProposalRow(tx, row, { state, updatedAt: caller.now }));
    const dueAt = new Date(caller.now.getTime() + noticeDelayMs);
    await setDeadline(
      tx,
      { kind: termReminders.edited },
      { brand: row.brand, subjectId: policyId, dueAt },
    );
  });
  return showRenewal(services, caller, policyId);
}

/** The choice is the policy's. A reason that is given must be one of those offered. */
export async function chooseOnRenewal(
  services: Services,
  caller: Caller,
  policyId: string,
  choice: AutoRenewalChoice,
): Promise<Proposal> {
  const { product } = found(await findRenewal(services, services.db, caller, policyId), 'renewal');
  const { cancellation } = product.definition.settings;
  if (choice.reason && !isKnownReason(cancellation, choice.reason))
    throw invalidField('reason', 'enum', `It must be one of ${cancellation.reasons.join(', ')}.`);
  await setAutoRenewal(services, caller, policyId, choice);
  return showRenewal(services, caller, policyId);
}
