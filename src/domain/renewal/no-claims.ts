import type { DiscountRow, NoClaimsStep } from '#schemas/generated/api.ts';
import type { NoClaimsSettings, RenewalClaims } from '#schemas/generated/config.ts';
import type { Product } from '../product.ts';
import { coverChoice } from '../proposal/state/covers.ts';
import { answerFor } from '../proposal/state/disclosure.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import { paymentsInTerm } from '../term.ts';
import { typeOf, type TermClaim } from './history.ts';

export interface TermRecord {
  years: number;
  claims: number;
  isProtected: boolean;
  /** The whole years of cover that the term completed. */
  earned: number;
}

/** A claim that protection absorbs keeps the years as they were: they neither fall nor grow. */
export function stepDiscount(
  { stepBack, protection }: NoClaimsSettings,
  { years, claims, isProtected, earned }: TermRecord,
): NoClaimsStep {
  const most = stepBack.length - 1;
  const absorbed = Math.min(claims, isProtected ? (protection?.claims ?? 0) : 0);
  let after = claims === 0 ? Math.max(years, Math.min(years + earned, most)) : years;
  for (let left = claims - absorbed; left > 0; left -= 1)
    after = stepBack[Math.min(after, most)] ?? 0;
  return { before: years, after, claims, absorbed };
}

/** The step-back tables, which must be shown wherever protection is offered. */
export function discountTable(settings: NoClaimsSettings): DiscountRow[] {
  return settings.stepBack.map((_, years) => {
    const after = (isProtected: boolean): number[] =>
      [0, 1, 2, 3].map(
        (claims) => stepDiscount(settings, { years, claims, isProtected, earned: 1 }).after,
      );
    const averageDiscount = settings.averageDiscounts?.[years];
    return { years, averageDiscount, unprotected: after(false), protected: after(true) };
  });
}

/** Six-month terms earn a year at every second renewal. `cycle` is 0 for the first term. */
export function yearsEarned(policyTerm: string, cycle: number): number {
  const months = paymentsInTerm('MONTHLY', policyTerm);
  return Math.floor((months * (cycle + 1)) / 12) - Math.floor((months * cycle) / 12);
}

const counts = (settings: RenewalClaims | undefined, claim: TermClaim): boolean =>
  (settings && typeOf(settings, claim)?.affectsDiscount) ?? true;

/** By the table and the protection that the ending term was sold with. */
export function discountAfter(
  { definition }: Product,
  state: ProposalState,
  claims: readonly TermClaim[],
  earned: number,
): NoClaimsStep | undefined {
  const { noClaimsDiscount: settings, claims: types } = definition.settings.renewal;
  const years = answerFor(state.disclosure, settings?.input);
  if (!settings || typeof years !== 'number') return undefined;
  const cover = settings.protection?.cover;
  return stepDiscount(settings, {
    years,
    earned,
    claims: claims.filter((claim) => counts(types, claim)).length,
    isProtected: cover !== undefined && coverChoice(definition, state, cover) === true,
  });
}
