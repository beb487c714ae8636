// Which fees are charged, and which are given back.
import { daysBetween } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { FeeLine } from '#schemas/generated/api.ts';
import type { FeeExemption, FeeOccasion } from '#schemas/generated/config.ts';
import type { PolicyLife } from '../policy/policy.ts';
import type { Product } from '../product.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import { tariffOf } from '../rating/edition.ts';

export type FeeCharge = Omit<FeeLine, 'name'>;

/** What the ledger keeps of a fee, beside its postings. */
export interface PostedFee extends Pick<FeeLine, 'id' | 'on'> {
  policyId: string;
  /** On a credit: the transaction that it gives back, and why. */
  undoes?: { transactionId: number; as: 'waived' | 'returned' };
}

/** The legal right to cancel without a penalty (ICOBS 7.1.1R). */
const coolingOffDays = 14;

export function feesOn(
  { definition }: Product,
  state: ProposalState,
  occasion: FeeOccasion,
  circumstances: Partial<Record<FeeExemption, boolean>> = {},
): FeeCharge[] {
  return (tariffOf(definition, state).fees ?? [])
    .filter(({ id, on }) => on === occasion && state.rating?.fees?.includes(id))
    .filter(({ unless = [] }) => !unless.some((exemption) => circumstances[exemption]))
    .map(({ id, on, amount }) => ({ id, on, amount }));
}

/** Those that are paid with a term's first payment. */
export function openingFees(product: Product, state: ProposalState): FeeCharge[] {
  return feesOn(product, state, state.isRenewal ? 'renewal' : 'purchase').map((fee) =>
    state.waivedFees?.includes(fee.id) ? { ...fee, waived: true } : fee,
  );
}

/** A term that never ran, or that ends in its cooling-off days, costs nothing but its days of cover. */
export function isFreeOfFees(
  { inceptedAt, terminatedAt }: Pick<PolicyLife, 'inceptedAt' | 'terminatedAt'>,
  timeZone: string,
): boolean {
  if (!terminatedAt) return false;
  const days = daysBetween(dateAt(inceptedAt, timeZone), dateAt(terminatedAt, timeZone));
  return days <= coolingOffDays;
}
