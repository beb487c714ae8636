import { differencesBetween } from '#domain/adjustment/differences.ts';
import { scheduleOf } from '#domain/adjustment/price-change.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { formatPence } from '#foundation/format.ts';
import type { WorkFact } from '#schemas/generated/api.ts';
import { correctionAfter, findAdjustment } from '#server/adjustments/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { found } from '#server/platform/index.ts';
import { findVersion, lockPolicy, onPolicy, type OpenPolicy } from '#server/policies/index.ts';
import { factsOf, type Handler } from './handler.ts';

function changedAnswers(
  open: OpenPolicy,
  caller: Caller,
  insured: ProposalState,
  state: ProposalState,
): WorkFact[] {
  return differencesBetween(open.product, insured, state, onPolicy(caller, open)).map(
    ({ subject, label, before, after = '–' }) => ({
      label: `${subject}: ${label}`,
      value: before === undefined ? after : `${before} → ${after}`,
    }),
  );
}

/** Shows what the customer told us. Staff cancel the policy, if they must, from the customer's file. */
export const coverInDoubt: Handler = async ({ services, db, caller, row }) => {
  const { policyId, fromVersion, state } = found(await findAdjustment(db, row.subjectId), 'change');
  const open = await lockPolicy(services, db, caller, policyId);
  const insured = (await findVersion(db, policyId, fromVersion)).state;
  return { outcomes: ['noted'], facts: changedAnswers(open, caller, insured, state) };
};

/** Shows what the renewed term should have said, and cost, from its start. */
export const renewalToCorrect: Handler = async ({ services, db, caller, row }) => {
  const correction = await correctionAfter(services, db, caller, row.subjectId);
  const { open, first, obstacle, settle } = found(correction, 'renewal');
  const [insured, right] = [first.before.state, first.after.state];
  const priceOf = (state: ProposalState): string | undefined => {
    const schedule = scheduleOf(open.product, state);
    const { formats } = open.product.definition;
    return schedule && formatPence(schedule.totals.totalPremium * schedule.payments, formats);
  };
  const facts = factsOf(caller, {
    state: obstacle && caller.translate(`desk.correction.${obstacle}`),
    termPrice: priceOf(insured),
    rightPrice: priceOf(right),
  });
  return {
    outcomes: ['noted'],
    facts: [...facts, ...changedAnswers(open, caller, insured, right)],
    decide: async () => {
      await settle();
      return undefined;
    },
  };
};
