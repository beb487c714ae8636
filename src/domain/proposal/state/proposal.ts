import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { onceFor } from '#foundation/memo.ts';
import {
  evaluate,
  formPlace,
  problemsUnder,
  type Evaluation,
  type PlacedProblem,
} from '#renderer/engine/index.ts';
import type { ProposalStatus } from '#schemas/generated/api.ts';
import type { PaymentScheduleType } from '#schemas/generated/config.ts';
import type { Pence } from '../../money.ts';
import { environmentOf, type Product, type Situation } from '../../product.ts';
import { rateOffer, type Rating } from '../../rating/rate.ts';
import type { OwnTerms } from '../../referral/acceptance.ts';
import type { PlatedCar } from '../../vehicles/plated-car.ts';
import { emptyDisclosure, textFor, toSectionAnswers, type Disclosure } from './disclosure.ts';
import type { Passthrough } from './passthrough.ts';
import type { PromotionClaim } from './promotion.ts';

/** Who gave an answer, when, and in front of which words. */
export interface AnswerRecord {
  by: string;
  at: string;
  language: string;
  configHash: string;
  /** The id that the question had there. It may have been renamed or moved since. */
  questionId?: string;
}

/** What a proposal says and what it costs. Who owns it is the server's business. */
export interface ProposalState extends Passthrough, OwnTerms {
  disclosure: Disclosure;
  /** By subject or profile code, then dotted name: `asset.vrn`, `p1.firstName`. */
  records: Record<string, AnswerRecord>;
  /** Codes of removed drivers. None is given out again, so a stale page cannot edit a stranger. */
  retiredProfiles: string[];
  /** By profile code, the id that a client added each driver with, so that saving twice adds one. */
  draftIds?: Record<string, string>;
  /** Optional covers decided outside the questions. An undecided one is absent. */
  coverChoices: Record<string, boolean>;
  /** The product's first unless chosen. */
  paymentSchedule?: PaymentScheduleType;
  promotion?: PromotionClaim;
  /** A plate that staff have accepted on this car, whatever the register says. */
  vouchedCar?: PlatedCar;
  rating?: Rating;
  /** The day that the quote was last rated. Its policy values cars as on this day. */
  pricedOn?: LocalDate;
  /** The last day of the latest price. Once set, each change is rated without being asked. */
  validUntil?: LocalDate;
  /** The ids of the fees on its first payment that staff have waived. */
  waivedFees?: string[];
  isRenewal?: boolean;
  /** What the deposit paid ahead towards each month. It is fixed when the term is issued. */
  prepaid?: Pence[];
  /** Set once it is bought, after which nothing here changes. */
  policy?: { policyId: string; policyNumber: string; startAt: string };
}

export const newProposal: ProposalState = {
  disclosure: emptyDisclosure,
  records: {},
  retiredProfiles: [],
  coverChoices: {},
};

/** Without what was agreed for one term alone, so that it can be the start of another. */
export function withoutTerms(state: ProposalState): ProposalState {
  const { waivedFees: _w, isRenewal: _r, lastFactors: _f, prepaid: _p, ...rest } = state;
  const { acceptance: _a, ...answers } = rest;
  return answers;
}

export function evaluateDisclosure(
  product: Product,
  disclosure: Disclosure,
  situation: Situation,
): Evaluation {
  const answers = toSectionAnswers(product.definition.sections, disclosure);
  return evaluate(environmentOf(product, situation, answers, disclosure), answers);
}

/** Found once for each evaluation, since a save needs them both to price and to reply. */
export const allProblems = onceFor((evaluation: Evaluation): readonly PlacedProblem[] => {
  const { sections } = evaluation.questionnaire;
  return sections.flatMap((section) => problemsUnder(evaluation, formPlace(section)));
});

export function startDateOf(product: Product, state: ProposalState): LocalDate | undefined {
  return textFor(state.disclosure, product.definition.settings.roles.startDate);
}

/** The last day on which the price can be taken: it lapses with age, or with its start date. */
export function lastValidDay(product: Product, state: ProposalState): LocalDate | undefined {
  if (state.policy || state.rating?.status !== 'QUOTE') return undefined;
  const start = startDateOf(product, state);
  return state.validUntil && (!start || state.validUntil < start) ? state.validUntil : start;
}

export function statusOf(product: Product, state: ProposalState, today: LocalDate): ProposalStatus {
  if (state.policy) return 'POLICY';
  if ((lastValidDay(product, state) ?? today) < today) return 'QUOTE_EXPIRED';
  return state.rating?.status ?? 'INSUFFICIENT_ACCURACY';
}

/** Brings the rating into line with the answers, of which `evaluation` is the evaluation. */
export function settle(
  product: Product,
  state: ProposalState,
  evaluation: Evaluation,
  applyRating: boolean,
): ProposalState {
  const { today } = evaluation.context;
  const startHasPassed = (startDateOf(product, state) ?? today) < today;
  // It stays expired, with its price withheld, until it has a new start date.
  if (state.rating?.status === 'QUOTE' && startHasPassed) return state;
  const wanted = applyRating || state.validUntil !== undefined;
  if (!wanted || allProblems(evaluation).length > 0) return { ...state, rating: undefined };
  return {
    ...state,
    ...rateOffer(product.definition, evaluation, state),
    pricedOn: today,
    validUntil: addDays(today, product.definition.settings.quoteValidDays),
  };
}
