// A price starts here. underwrite.ts decides whether to quote, price.ts applies the tariff, and
// premium.ts adds up the covers that were chosen, less any discount.
import { holds, type Evaluation } from '#renderer/engine/index.ts';
import type { PaymentScheduleType, ResolvedProduct } from '#schemas/generated/config.ts';
import { profileCodeAt, type Disclosure } from '../proposal/state/disclosure.ts';
import { ownFactors, type Acceptance, type OwnTerms } from '../referral/acceptance.ts';
import { risksMet, type Risk } from '../referral/risks.ts';
import { paymentsInTerm } from '../term.ts';
import { tariffOf } from './edition.ts';
import { mainLine, perPayment, workLines, type LinePrice } from './price.ts';
import { triggersOf, type Trigger } from './referred-answers.ts';
import { availableCovers, coverLimits, decisive, isDeclined, scopesWhere } from './underwrite.ts';
import { watch } from './watch.ts';

/** The reason given when the tariff has no row for a risk, or a sum cannot be worked out. */
export const unpriced = 'unpriced';

export interface SchedulePrice {
  type: PaymentScheduleType;
  payments: number;
  /** The main line, then each optional cover on offer, chosen or not. */
  lines: LinePrice[];
}

/** The outcome for a complete set of answers. It holds ids, not words, and no factors. */
export interface Rating {
  status: 'QUOTE' | 'REFERRAL';
  referralReasons: string[];
  /** The answers behind those reasons. */
  triggers?: Trigger[];
  /** The keys of the risks that an underwriter would have to accept. Empty if it is declined. */
  risks?: string[];
  endorsements: { code: string; profileCode?: string }[];
  /** The covers that are included or on offer. */
  covers: string[];
  /** Pounds, by cover. Absent when none of them has a limit. */
  limits?: Record<string, number>;
  schedules: SchedulePrice[];
  /** The fees that apply to these answers. Absent when the tariff has none. */
  fees?: string[];
}

export function refer(referralReasons: string[]): Rating {
  return { status: 'REFERRAL', referralReasons, endorsements: [], covers: [], schedules: [] };
}

export function rate(
  definition: ResolvedProduct,
  evaluation: Evaluation,
  disclosure: Disclosure,
  terms: OwnTerms = {},
): Rating {
  const { result, fault } = watch(evaluation, (watched) =>
    decide(definition, watched, disclosure, terms),
  );
  // A rule that could not be worked out might have referred the risk, or endorsed it.
  return fault && result.status === 'QUOTE' ? refer([unpriced]) : result;
}

/** For a quote or a renewal. Until its term begins, an acceptance goes when no rule needs it. */
export function rateOffer(
  definition: ResolvedProduct,
  evaluation: Evaluation,
  offer: OwnTerms & { disclosure: Disclosure },
): { rating: Rating; acceptance?: Acceptance } {
  const { disclosure } = offer;
  const isNeeded = offer.acceptance && risksMet(definition, evaluation, disclosure).length > 0;
  const acceptance = isNeeded ? offer.acceptance : undefined;
  return { rating: rate(definition, evaluation, disclosure, { ...offer, acceptance }), acceptance };
}

function referFor(
  risks: readonly Risk[],
  definition: ResolvedProduct,
  evaluation: Evaluation,
  disclosure: Disclosure,
): Rating {
  const { underwriting } = definition;
  const reasons = decisive(underwriting, [...new Set(risks.map(({ rule }) => rule))]);
  const triggers = triggersOf(definition, evaluation, disclosure).filter((trigger) =>
    risks.some(
      ({ rule, profileCode = trigger.profileCode }) =>
        rule === trigger.code && profileCode === trigger.profileCode,
    ),
  );
  const keys = isDeclined(underwriting, reasons) ? [] : risks.map(({ key }) => key);
  return { ...refer(reasons), triggers, risks: keys };
}

function decide(
  definition: ResolvedProduct,
  evaluation: Evaluation,
  disclosure: Disclosure,
  terms: OwnTerms,
): Rating {
  const { underwriting, settings } = definition;
  const tariff = tariffOf(definition, { disclosure });
  const open = risksMet(definition, evaluation, disclosure).filter(
    ({ rule, key }) => !terms.acceptance?.risks.includes(key) || isDeclined(underwriting, [rule]),
  );
  if (open.length > 0) return referFor(open, definition, evaluation, disclosure);
  const prices = new Map(
    workLines(evaluation, tariff, ownFactors(terms)).flatMap(({ id, price }) =>
      price ? [[id, price] as const] : [],
    ),
  );
  if (!prices.has(mainLine)) return refer([unpriced]);

  const available = availableCovers(evaluation, underwriting);
  const covers = underwriting.covers
    .filter(({ id, optional }) => available.includes(id) && (!optional || prices.has(id)))
    .map(({ id }) => id);
  const limits = coverLimits(evaluation, underwriting, covers);
  if (!limits) return refer([unpriced]);
  const offered = [...prices].filter(([id]) => id === mainLine || covers.includes(id));
  const endorsements = underwriting.endorsements.flatMap(({ id, when, over }) => {
    const scopes = when ? scopesWhere(evaluation, when, over) : [];
    if (scopes.length === 0 && terms.acceptance?.endorsements.includes(id)) return [{ code: id }];
    return scopes.map((scope) => ({
      code: id,
      ...(scope && { profileCode: profileCodeAt(disclosure, scope) }),
    }));
  });
  const schedules = settings.paymentSchedules.map((type) => {
    const payments = paymentsInTerm(type, settings.policyTerm);
    const lines = offered.map(([id, price]) => perPayment(id, price, payments, tariff));
    return { type, payments, lines };
  });
  const fees = tariff.fees
    ?.filter(({ when = true }) => holds(evaluation, undefined, when))
    .map(({ id }) => id);
  return {
    status: 'QUOTE',
    referralReasons: [],
    endorsements,
    covers,
    ...(Object.keys(limits).length > 0 && { limits }),
    schedules,
    ...(fees && { fees }),
  };
}
