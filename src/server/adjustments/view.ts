import { differencesBetween } from '#domain/adjustment/differences.ts';
import { scheduleOf } from '#domain/adjustment/price-change.ts';
import { namedFees } from '#domain/billing/fee-names.ts';
import type { Adjustment, PolicyVersion, PremiumLine, Proration } from '#schemas/generated/api.ts';
import { closingOf } from '#server/billing/index.ts';
import { actorOf, type Caller } from '#server/identity/index.ts';
import { balanceOf } from '#server/money/index.ts';
import type { Services } from '#server/platform/index.ts';
import { findVersion, onPolicy, presentVersion, type OpenPolicy } from '#server/policies/index.ts';
import { isBackdated } from './confirm.ts';
import { premiumOf } from './effect.ts';
import { changeStatus } from './referrals.ts';
import type { AdjustmentRow } from './tables.ts';
import { handoverAfter } from './upgrade.ts';

/**
 * A monthly bill takes the difference. A single payment has no next bill, so it is paid now.
 * A cancellation never waits for a payment: a fee beyond the refund goes on the final bill.
 */
export function needsPayment(
  { product, version }: OpenPolicy,
  { amountDue, ending }: AdjustmentRow,
): boolean {
  const isSingle = scheduleOf(product, version.state)?.type === 'SINGLE_PAYMENT';
  return isSingle && !ending && amountDue >= product.definition.settings.checkout.leastPayment.CARD;
}

function withAdditionalPremium(version: PolicyVersion, { lines }: Proration): PolicyVersion {
  const additionalPremiumBreakdown = lines.flatMap(
    ({ coverType, coverGroup, amount, taxAmount }): PremiumLine | [] =>
      coverType === 'CREDIT_CHARGE'
        ? []
        : {
            coverType,
            coverGroup,
            tag: coverType === 'DISCOUNT' ? 'discount' : 'main',
            active: true,
            premium: amount - taxAmount,
            taxAmount,
            totalPremium: amount,
          },
  );
  const availablePaymentSchedules = version.quote.availablePaymentSchedules.map((schedule) =>
    schedule.active ? { ...schedule, additionalPremiumBreakdown } : schedule,
  );
  return { ...version, quote: { ...version.quote, availablePaymentSchedules } };
}

export async function presentAdjustment(
  services: Services,
  open: OpenPolicy,
  row: AdjustmentRow,
  caller: Caller,
): Promise<Adjustment> {
  const { db } = services;
  const { policy, product } = open;
  const base = await findVersion(db, row.policyId, row.fromVersion);
  const later = row.laterVersions.map((each) => ({
    ...each,
    effectiveAt: new Date(each.effectiveAt),
  }));
  return {
    adjustmentId: row.adjustmentId,
    policyId: row.policyId,
    adjustmentType: row.type,
    reason: row.reason ?? undefined,
    changes: row.createdBy === actorOf(caller) ? row.changes : [],
    outcome: row.outcome,
    referral: await changeStatus(db, open, row, caller),
    effectiveAt: row.effectiveAt.toISOString(),
    deferred: row.deferred,
    backdated: isBackdated(row),
    ending: row.ending ?? undefined,
    differences: differencesBetween(product, base.state, row.state, onPolicy(caller, open)),
    proration: row.proration ?? undefined,
    corrections: row.corrections ?? undefined,
    prorataPremium: premiumOf(row),
    fees: namedFees(product, row.fees, caller),
    amountDue: row.amountDue,
    closing: await closingOf(services, db, caller, policy, row),
    handover: await handoverAfter(services, caller, open, row),
    availableBalance: await balanceOf(db, policy.accountId),
    paymentRequired: needsPayment(open, row),
    confirmed: row.confirmedAt !== null,
    verificationClear: row.verificationClear !== false,
    expiresAt: row.expiresAt.toISOString(),
    previousPolicyVersion: presentVersion(product, base, caller),
    updatedPolicyVersions: [row, ...later].map((version, index) => {
      const number = row.baseVersion + index + 1;
      const shown = presentVersion(product, { ...version, number }, caller);
      return index === 0 && row.proration ? withAdditionalPremium(shown, row.proration) : shown;
    }),
  };
}
