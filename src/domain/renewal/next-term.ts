// Turns a term that is ending into the proposal for the next.
import type { LocalDate } from '#foundation/calendar.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import type { NoClaimsStep } from '#schemas/generated/api.ts';
import { visitor, type Product, type Situation } from '../product.ts';
import { keepWhatApplies } from '../proposal/changes/apply-changes.ts';
import { carryAnswers } from '../proposal/changes/carry-over.ts';
import {
  allProblems,
  evaluateDisclosure,
  startDateOf,
  withoutTerms,
} from '../proposal/state/proposal.ts';
import type { AnswerRecord, ProposalState } from '../proposal/state/proposal.ts';
import { rateOffer, refer } from '../rating/rate.ts';
import { capsOn } from './cap.ts';
import { historyOn, type TermClaim } from './history.ts';
import { readAnswer, rewrite } from './rewrite.ts';

/** Who is recorded as giving the answers that a renewal works out. */
export const renewalAuthor = 'renewal';

/** The reason given when today's configuration asks something that the policy cannot answer. */
export const unanswered = 'unanswered';

export interface EndingTerm {
  product: Product;
  state: ProposalState;
  claims: readonly TermClaim[];
  noClaims: NoClaimsStep | undefined;
  /** The first day of the next term. */
  start: LocalDate;
}

/** A renewal is read as a policy is, and always as on the day that it was offered. */
function asOffered(pricedOn: LocalDate): Situation {
  return { today: pricedOn, pricedOn, viewer: { ...visitor, anonymous: false } };
}

export function evaluateRenewal(
  product: Product,
  draft: ProposalState,
  pricedOn: LocalDate,
): Evaluation {
  // Everyone joins the new term at its start, and what is declared before then counts.
  const tenure = {
    pricedOn,
    held: draft.disclosure,
    joinedOn: {},
    day: startDateOf(product, draft),
  };
  return evaluateDisclosure(product, draft.disclosure, { ...asOffered(pricedOn), tenure });
}

/** The rating that new business gets, with any cap and any loading. */
export function priceRenewal(
  product: Product,
  draft: ProposalState,
  pricedOn: LocalDate,
): ProposalState {
  const evaluation = evaluateRenewal(product, draft, pricedOn);
  const state = keepWhatApplies(product, draft, evaluation);
  if (allProblems(evaluation).length > 0)
    return { ...state, rating: refer([unanswered]), pricedOn };
  return { ...state, ...rateOffer(product.definition, evaluation, state), pricedOn };
}

/** `product` is today's, which may not be the one that the ending term is written in. */
export function nextTerm(
  product: Product,
  { product: sold, state: last, claims, noClaims, start }: EndingTerm,
  pricedOn: LocalDate,
  record: AnswerRecord,
): ProposalState {
  const { sections, settings } = product.definition;
  const { noClaimsDiscount, assumedAnswers = [] } = settings.renewal;
  const { promotion: _spent, validUntil: _until, policy: _bought, ...lasting } = last;
  const carried = carryAnswers(sections, { ...withoutTerms(lasting), isRenewal: true });
  const rewrites = [
    { path: settings.roles.startDate, value: start },
    ...historyOn(product, carried.disclosure, claims, start),
    ...(noClaims && noClaimsDiscount
      ? [{ path: noClaimsDiscount.input, value: noClaims.after }]
      : []),
    // Any that does not apply is dropped again when it is priced.
    ...assumedAnswers
      .map(({ name: path, value }) => ({ path, value }))
      .filter((each) => readAnswer(product, carried.disclosure, each)?.value === undefined),
  ];
  const state = rewrite(product, carried, rewrites, record);
  const evaluation = evaluateRenewal(product, state, pricedOn);
  const lastFactors = capsOn(product, { state, evaluation }, { product: sold, state: last });
  return priceRenewal(product, { ...state, lastFactors }, pricedOn);
}
