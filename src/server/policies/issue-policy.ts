// Every term of cover starts here, whether it is bought or renewed.
import { randomUUID } from 'node:crypto';
import { withDeposit } from '#domain/rating/premium.ts';
import { reviewAt } from '#server/money/index.ts';
import {
  found,
  setDeadline,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import {
  settleFiles,
  trackProgress,
  updateProposalRow,
  type OpenProposal,
} from '#server/quotes/index.ts';
import { issueDocuments } from './documents/issue.ts';
import { recordPolicyEvent } from './events.ts';
import { watchTerm } from './reminders.ts';
import { keptUntilAfter, policyErasureKind } from './retention.ts';
import type { OpenPolicy } from './service.ts';
import { policies, policyVersions } from './tables.ts';

/** What the proposal does not say: whose the term is, when it runs, and what it follows. */
export type NewTerm = Pick<
  typeof policies.$inferInsert,
  | 'userId'
  | 'accountId'
  | 'policyNumber'
  | 'inceptedAt'
  | 'expiredAt'
  | 'autoRenewalEnabled'
  | 'optOutReason'
  | 'sourcePolicyId'
  | 'renewalCycle'
  | 'firstInceptedAt'
>;

/**
 * Turns a proposal into a policy, with its first version, reminders, billing and documents. `tx` must
 * hold the proposal, or the term that it renews. `documentData` is for the e-mail that announces it.
 */
export async function issuePolicy(
  services: Services,
  tx: Database,
  visit: Visit,
  { row, product }: OpenProposal,
  term: NewTerm,
): Promise<{ issued: OpenPolicy; documentData: object }> {
  const { now } = visit;
  const { brand, schemeCode, configHash, proposalCode, state } = row;
  const [stored] = await tx
    .insert(policies)
    .values({
      ...term,
      policyId: randomUUID(),
      brand,
      schemeCode,
      configHash,
      proposalCode,
      createdAt: now,
    })
    .returning();
  const policy = found(stored, 'policy');
  const { policyId, policyNumber, inceptedAt } = policy;
  const version = {
    policyId,
    number: 1,
    effectiveAt: inceptedAt,
    recordedAt: now,
    changes: [],
    state: withDeposit(product.definition, state),
  };
  await tx.insert(policyVersions).values(version);

  await settleFiles(tx, row, product);

  const issued = { policy, version, product };
  await recordPolicyEvent(
    tx,
    policy.sourcePolicyId ? 'policy.renewed' : 'policy.issued',
    issued,
    now,
  );
  await watchTerm(tx, issued, now);
  if (!policy.sourcePolicyId) {
    // The soonest that it could go. The day is put back then, by how long the cover ran.
    const dueAt = keptUntilAfter(visit.brand, now);
    await setDeadline(tx, { kind: policyErasureKind }, { brand, subjectId: policyId, dueAt });
  }
  await reviewAt(tx, policy, inceptedAt);
  await services.hooks.policyChanged(services, tx, visit, policy.accountId);
  const documentData = await issueDocuments(services, tx, visit, issued, row.terms);
  const bought = { policyId, policyNumber, startAt: inceptedAt.toISOString() };
  const sold = { state: { ...state, policy: bought }, updatedAt: now };
  await updateProposalRow(tx, row, {
    ...sold,
    ...trackProgress(product, { ...row, ...sold }, visit),
  });
  return { issued, documentData };
}
