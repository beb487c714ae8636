import { openingFees } from '#domain/billing/fees.ts';
import { feesToPay } from '#domain/credit/payments.ts';
import { percentOf, type Pence } from '#domain/money.ts';
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { tariffOf } from '#domain/rating/edition.ts';
import { paymentSchedules } from '#domain/rating/premium.ts';
import { isDeclined } from '#domain/rating/underwrite.ts';

/** What a term comes to, before any promotion. */
export interface Amounts {
  termPremium: Pence;
  tax: Pence;
  netPremium: Pence;
  /** Those that open the term. */
  fees: Pence;
  commission: Pence;
  /** For paying monthly, where that is offered. */
  creditCharge: Pence;
}

export interface QuoteOutcome {
  status: 'QUOTE' | 'REFERRAL' | 'DECLINED' | 'INSUFFICIENT_ACCURACY';
  /** `totalPremium` is for one payment. */
  premium?: Amounts & { totalPremium: Pence };
  referralReasons: string[];
  endorsements: string[];
}

function premiumOf(product: Product, state: ProposalState): QuoteOutcome['premium'] {
  const schedules = paymentSchedules(product.definition, state);
  const schedule = schedules.find(({ active }) => active);
  if (!schedule) return undefined;
  const { totals, payments } = schedule;
  const { commissionPercent = 0 } = tariffOf(product.definition, state);
  return {
    totalPremium: totals.totalPremium,
    termPremium: totals.totalPremium * payments,
    tax: totals.taxAmount * payments,
    netPremium: totals.premium * payments,
    fees: feesToPay(openingFees(product, state)),
    commission: percentOf(totals.premium, commissionPercent) * payments,
    creditCharge: schedules.find(({ instalments }) => instalments)?.instalments?.charge ?? 0,
  };
}

export function outcomeOf(product: Product, state: ProposalState): QuoteOutcome {
  const {
    status = 'INSUFFICIENT_ACCURACY',
    referralReasons = [],
    endorsements = [],
  } = state.rating ?? {};
  return {
    status: isDeclined(product.definition.underwriting, referralReasons) ? 'DECLINED' : status,
    premium: premiumOf(product, state),
    referralReasons,
    endorsements: [...new Set(endorsements.map(({ code }) => code))],
  };
}
