import { and, eq } from 'drizzle-orm';
import { differencesBetween } from '#domain/adjustment/differences.ts';
import { scheduleOf } from '#domain/adjustment/price-change.ts';
import { namedFees } from '#domain/billing/fee-names.ts';
import { fullPayment } from '#domain/credit/payments.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { HistoryEntry } from '#schemas/generated/api.ts';
import { closingOf } from '#server/billing/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { auditEntries, type Services } from '#server/platform/index.ts';
import { onPolicy, reasonInWords, versionsOf, type OpenPolicy } from '#server/policies/index.ts';
import { premiumOf } from './effect.ts';
import { confirmedAdjustments } from './queries.ts';

/** One entry for each version, newest first. */
export async function historyOf(
  services: Services,
  open: OpenPolicy,
  caller: Caller,
): Promise<HistoryEntry[]> {
  const { db } = services;
  const { policy, product } = open;
  const versions = await versionsOf(db, policy.policyId);
  const adjustments = await confirmedAdjustments(db, policy.policyId);
  const closing = await closingOf(
    services,
    db,
    caller,
    policy,
    adjustments.find(({ ending }) => ending),
  );
  const sale = and(
    eq(auditEntries.subjectId, policy.policyId),
    eq(auditEntries.action, 'policyBought'),
  );
  const isSoldByStaff = (await db.$count(auditEntries, sale)) > 0;
  const priceOf = (state: ProposalState): number | undefined => {
    const schedule = scheduleOf(product, state);
    return schedule && fullPayment(schedule);
  };

  return versions
    .map(({ number, recordedAt, effectiveAt, state }): HistoryEntry => {
      const cause = adjustments.findLast(({ baseVersion }) => baseVersion < number);
      const made = cause?.baseVersion === number - 1 ? cause : undefined;
      const before = versions.find((version) => version.number === made?.fromVersion)?.state;
      return {
        version: number,
        type: made?.type ?? (cause ? 'RERATED' : 'NEW'),
        recordedAt: recordedAt.toISOString(),
        effectiveAt: effectiveAt.toISOString(),
        by: (cause ? cause.createdBy !== policy.userId : isSoldByStaff) ? 'STAFF' : 'POLICYHOLDER',
        differences:
          made && before
            ? differencesBetween(product, before, made.state, onPolicy(caller, open))
            : [],
        price: made?.ending ? undefined : priceOf(state),
        prorataPremium: made ? premiumOf(made) : 0,
        fees: made && namedFees(product, made.fees, caller),
        ending: made?.ending ?? undefined,
        closing: made?.ending ? closing : undefined,
        reason: made?.reason ? reasonInWords(product, caller, made.reason) : undefined,
      };
    })
    .toReversed();
}
