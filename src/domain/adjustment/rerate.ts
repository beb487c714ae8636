// Rates a version of a policy on the term's own tariff, with each driver and car as on the day it joined.
import type { LocalDate } from '#foundation/calendar.ts';
import { sameValue } from '#foundation/data.ts';
import { tenureAfter, type Tenure } from '../policy/joining.ts';
import type { Product, Situation } from '../product.ts';
import { keepWhatApplies } from '../proposal/changes/apply-changes.ts';
import { allProblems, evaluateDisclosure, startDateOf } from '../proposal/state/proposal.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import { rate, type Rating } from '../rating/rate.ts';
import type { OwnTerms } from '../referral/acceptance.ts';
import { placeOfRole } from './management.ts';

/** A version's answers, with the days that they are judged on. */
export interface Judged {
  state: ProposalState;
  tenure: Tenure;
}

export function ratingOf(
  product: Product,
  tenure: Tenure,
  situation: Situation,
  terms: OwnTerms,
): Rating {
  const evaluation = evaluateDisclosure(product, tenure.held, { ...situation, tenure });
  return rate(product.definition, evaluation, tenure.held, terms);
}

/** The tenure in which a change is made on a day. */
export function changingOn(
  product: Product,
  { state, tenure }: Judged,
  day: LocalDate | undefined,
): Tenure {
  const isLate = day !== undefined && day > (startDateOf(product, state) ?? day);
  return { ...tenure, day: isLate ? day : undefined };
}

/** Joining days are read from the versions that stand, in date order, so none can go stale. */
export function judgeTimeline<Version extends { day: LocalDate; state: ProposalState }>(
  product: Product,
  timeline: readonly Version[],
  situation: Situation,
): (Version & Judged)[] {
  const { roles } = product.definition.settings;
  const tenureOf = ({ day, state }: Version, previous: Judged | undefined): Tenure => {
    const held = state.disclosure;
    if (!previous) return { pricedOn: situation.pricedOn ?? situation.today, held, joinedOn: {} };
    const tenure = tenureAfter(roles, changingOn(product, previous, day), held);
    if (sameValue(tenure.joinedOn, previous.tenure.joinedOn)) return tenure;
    // An earlier release judged newcomers at the term's start. Those whom it accepted stay accepted.
    return ratingOf(product, tenure, situation, state).status === 'QUOTE'
      ? tenure
      : tenureAfter(roles, changingOn(product, previous, undefined), held);
  };
  const judged: (Version & Judged)[] = [];
  for (const version of timeline)
    judged.push({ ...version, tenure: tenureOf(version, judged.at(-1)) });
  return judged;
}

/**
 * Rates `draft`, which takes the place of `before`. `joining` is the tenure that it follows. It has
 * no rating if an answer is missing or invalid.
 */
export function rerate(
  product: Product,
  { before, draft, joining }: { before: Judged; draft: ProposalState; joining: Tenure },
  situation: Situation,
  type: 'MTA' | 'SDA',
): Judged {
  const { definition } = product;
  const { roles } = definition.settings;
  const judgedOn = tenureAfter(roles, joining, draft.disclosure);
  const evaluation = evaluateDisclosure(product, draft.disclosure, {
    ...situation,
    tenure: judgedOn,
  });
  const state = keepWhatApplies(product, draft, evaluation);
  const tenure = { ...judgedOn, held: state.disclosure };
  // A replacement car is held to the day of the change by a validation profile, not to the term's start.
  const startDate = placeOfRole(product, roles.startDate)?.path;
  if (allProblems(evaluation).some(({ place }) => type === 'SDA' || place.path !== startDate))
    return { state: { ...state, rating: undefined }, tenure };

  const rating = rate(definition, evaluation, state.disclosure, state);
  // However the stored price was reached, it stands until an answer that is rated changes.
  const stored = before.state.rating;
  const isPriceKept =
    stored &&
    rating.status === 'QUOTE' &&
    sameValue(
      rating.schedules,
      ratingOf(product, before.tenure, situation, before.state).schedules,
    );
  const schedules = isPriceKept ? stored.schedules : rating.schedules;
  return { state: { ...state, rating: { ...rating, schedules } }, tenure };
}
