// Where a referred quote, change or renewal stands with the underwriters.
import type { LocalDate } from '#foundation/calendar.ts';
import type { ReferralStatus } from '#schemas/generated/api.ts';
import type { Product } from '../product.ts';
import { startDateOf, type ProposalState } from '../proposal/state/proposal.ts';
import type { Rating } from '../rating/rate.ts';
import { isDeclined } from '../rating/underwrite.ts';
import { unanswered } from '../renewal/next-term.ts';
import type { Acceptance } from './acceptance.ts';

export interface Referral {
  /** REPORTED is a fact that a customer gave us on a policy, and has not asked us to review. */
  status: 'REPORTED' | 'WAITING' | 'ACCEPTED' | 'DECLINED';
  /** As they were when it was last asked for, or decided. */
  risks: string[];
  /** The customer's, who may have no account to remember it. */
  language: string;
  /** For a change, which takes its acceptance only when the customer confirms it. */
  offer?: { acceptance: Acceptance; madeAt: string; validUntil: LocalDate };
}

export const isUndecided = (referral: Referral | null): referral is Referral =>
  referral?.status === 'REPORTED' || referral?.status === 'WAITING';

/** A risk that the tariff cannot price has no key but its reason. */
export const risksOf = (rating?: Rating): string[] =>
  rating?.risks ?? rating?.referralReasons ?? [];

export function isReviewable({ definition }: Product, rating?: Rating): boolean {
  if (rating?.status !== 'REFERRAL') return false;
  const { referralReasons: reasons } = rating;
  return !isDeclined(definition.underwriting, reasons) && !reasons.includes(unanswered);
}

/** A refusal stands for as long as all that was refused is still there. */
export function isRefused(referral: Referral | null, rating?: Rating): boolean {
  return (
    referral?.status === 'DECLINED' && referral.risks.every((key) => risksOf(rating).includes(key))
  );
}

export function referralStatus(
  product: Product,
  referral: Referral | null,
  { rating, acceptance }: ProposalState,
): ReferralStatus | undefined {
  if (rating?.status === 'QUOTE') return acceptance && 'ACCEPTED';
  if (referral?.status === 'WAITING') return 'WAITING';
  if (!isReviewable(product, rating)) return undefined;
  return isRefused(referral, rating) ? 'DECLINED' : 'OFFERED';
}

/** A review that has begun outlives the start date, which can be chosen again, but not the quote. */
export function quoteReferralStatus(
  product: Product,
  referral: Referral | null,
  state: ProposalState,
  today: LocalDate,
): ReferralStatus | undefined {
  const status = referralStatus(product, referral, state);
  if (state.isRenewal || (status !== 'WAITING' && status !== 'OFFERED')) return status;
  const days = [state.validUntil, status === 'OFFERED' ? startDateOf(product, state) : undefined];
  return days.some((day = today) => day < today) ? 'LAPSED' : status;
}
