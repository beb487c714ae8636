// Turns a term that is ending into the proposal for the next.
import type { LocalDate } from '#foundation/calendar.ts';
import type { NoClaimsStep } from '#schemas/generated/api.ts';
import { visitor, type Product, type Situation } from '../product.ts';
import { keepWhatApplies } from '../proposal/changes/apply-changes.ts';
import { carryAnswers } from '../proposal/changes/carry-over.ts';
import { allProblems, evaluateDisclosure, startDateOf } from '../proposal/state/proposal.ts';
import type { AnswerRecord, ProposalState } from '../proposal/state/proposal.ts';
import { rate, refer } from '../rating/rate.ts';
import { historyOn, type TermClaim } from './history.ts';
import { readAnswer, rewrite } from './rewrite.ts';

/** Who is recorded as giving the answers that a renewal works out. */
export const renewalAuthor = 'renewal';

/** The reason given when today's configuration asks something that the policy cannot answer. */
export const unanswered = 'unanswered';

export interface EndingTerm {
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

/** The rating that new business gets. It knows nothing of how long the customer has stayed. */
export function priceRenewal(
  product: Product,
  draft: ProposalState,
  pricedOn: LocalDate,
): ProposalState {
  // Everyone joins the new term at its start, and what is declared before then counts.
  const tenure = {
    pricedOn,
    held: draft.disclosure,
    joinedOn: {},
    day: startDateOf(product, draft),
  };
  const situation = { ...asOffered(pricedOn), tenure };
  const evaluation = evaluateDisclosure(product, draft.disclosure, situation);
  const state = keepWhatApplies(product, draft, evaluation);
  const isComplete = allProblems(evaluation).length === 0;
  const rating = isComplete
    ? rate(product.definition, evaluation, state.disclosure)
    : refer([unanswered]);
  return { ...state, rating, pricedOn };
}

/** `product` is today's, which may not be the one that the ending term is written in. */
export function nextTerm(
  product: Product,
  { state: last, claims, noClaims, start }: EndingTerm,
  pricedOn: LocalDate,
  record: AnswerRecord,
): ProposalState {
  const { sections, settings } = product.definition;
  const { noClaimsDiscount, assumedAnswers = [] } = settings.renewal;
  const { promotion: _spent, validUntil: _until, policy: _bought, ...lasting } = last;
  const carried = carryAnswers(sections, lasting);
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
  return priceRenewal(product, rewrite(product, carried, rewrites, record), pricedOn);
}
