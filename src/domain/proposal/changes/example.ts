import { isList } from '#foundation/data.ts';
import {
  describeProblem,
  evaluate,
  formPlace,
  shapeProblems,
  type PlacedProblem,
  type Question,
  type Translate,
  type Voice,
} from '#renderer/engine/index.ts';
import type { FieldError, ProposalStatus, Quote } from '#schemas/generated/api.ts';
import type { Answers, Example } from '#schemas/generated/config.ts';
import { feesToPay } from '../../credit/payments.ts';
import { percentOf, sum } from '../../money.ts';
import { environmentOf, visitor, voiceOf, type Product } from '../../product.ts';
import { tariffOf } from '../../rating/edition.ts';
import { emptyDisclosure } from '../state/disclosure.ts';
import {
  activates,
  claimPromotion,
  promotionFor,
  type PromotionClaim,
} from '../state/promotion.ts';
import { allProblems, newProposal, settle, type ProposalState } from '../state/proposal.ts';
import { viewProposal } from '../views/proposal-view.ts';
import type { Reader } from '../views/quote-view.ts';
import { keepWhatApplies } from './apply-changes.ts';

export type StatedPremium = NonNullable<NonNullable<Example['expect']>['premium']>;

export interface ExampleResult extends Pick<Quote, 'referralReasons' | 'endorsements'> {
  status: ProposalStatus | 'DECLINED';
  /** Each path starts with its section's id. */
  errors: FieldError[];
  /** For one payment of the active schedule. Null unless there is a price. */
  premium: (StatedPremium & { totalPremium: number; taxAmount: number }) | null;
}

function claimOf({ definition }: Product, example: Example): PromotionClaim | undefined {
  const { code, activationCode = '' } = example.promotion ?? {};
  const claim = claimPromotion(code, example.today);
  const { promotion } = promotionFor(definition.settings, claim);
  return claim && promotion && activates(promotion, activationCode)
    ? { ...claim, activated: true }
    : claim;
}

/** The state that the example's answers are to go into: its drivers and its choice of covers. */
export function outline(
  product: Product,
  { answers, optionalCovers = [] }: { answers: Answers; optionalCovers?: string[] },
): ProposalState {
  const entries = answers[product.definition.sections.find(({ repeat }) => repeat)?.id ?? ''];
  const others = (isList(entries) ? entries : []).map((_, index) => ({
    profileCode: `p${index + 1}`,
    data: {},
  }));
  const coverChoices = Object.fromEntries(optionalCovers.map((id) => [id, true]));
  return { ...newProposal, disclosure: { ...emptyDisclosure, others }, coverChoices };
}

/** Only those that the tariff has. The terms of credit are given whichever schedule is the default. */
function chargesOf(product: Product, state: ProposalState, quote: Quote): StatedPremium {
  const { commissionPercent } = tariffOf(product.definition, state);
  const schedules = quote.availablePaymentSchedules;
  const lines = schedules.find(({ active }) => active)?.premiumBreakdown ?? [];
  const credit = schedules.find(({ instalments }) => instalments)?.instalments;
  return {
    ...(quote.fees && { fees: feesToPay(quote.fees) }),
    ...(commissionPercent && {
      commission: sum(lines.map(({ premium }) => percentOf(premium, commissionPercent))),
    }),
    ...(credit && { deposit: credit.deposit, totalPayable: credit.totalPayable, apr: credit.apr }),
  };
}

export function outcomeOf(
  product: Product,
  state: ProposalState,
  reader: Reader,
): Omit<ExampleResult, 'errors'> {
  const { status, quote } = viewProposal(product, state, reader);
  const totals = quote.availablePaymentSchedules.find(({ active }) => active)?.totals;
  return {
    status: status === 'REFERRAL' && quote.declined ? 'DECLINED' : status,
    referralReasons: quote.referralReasons,
    endorsements: quote.endorsements,
    premium: totals
      ? {
          totalPremium: totals.totalPremium,
          taxAmount: totals.taxAmount,
          ...(state.promotion && { discountedAmount: totals.discountedAmount }),
          ...chargesOf(product, state, quote),
        }
      : null,
  };
}

const stray = (path: string, code: string, translate: Translate): FieldError => ({
  path,
  code,
  message: translate(`changes.${code}`),
});

export function straySections(
  sections: readonly Question[],
  answers: Answers,
  translate: Translate,
): FieldError[] {
  return Object.keys(answers)
    .filter((id) => !sections.some((section) => section.id === id))
    .map((id) => stray(id, 'unknownSection', translate));
}

/** Its path starts with its section's id. */
export function describeFault(problem: PlacedProblem, voice: Voice): FieldError {
  return {
    path: [problem.place.path, problem.part].filter(Boolean).join('.'),
    code: problem.code,
    message: describeProblem(problem.place.question, problem, voice),
  };
}

/** Validates and prices a sample customer as the server would a visitor. */
export function quoteExample(
  product: Product,
  example: Example,
  translate: Translate,
): { result: ExampleResult; state: ProposalState } {
  const { sections } = product.questionnaire;
  const situation = { today: example.today, viewer: visitor };
  const voice = voiceOf(product, translate);
  const evaluation = evaluate(environmentOf(product, situation), example.answers);
  const state = keepWhatApplies(product, outline(product, example), evaluation);
  const promotion = claimOf(product, example);

  const misshapen = sections.flatMap((form) =>
    shapeProblems(formPlace(form), example.answers[form.id]),
  );
  const errors = [
    ...straySections(sections, example.answers, translate),
    ...[...misshapen, ...allProblems(evaluation)].map((problem) => describeFault(problem, voice)),
    ...(example.optionalCovers ?? [])
      .filter((id) => !state.coverChoices[id])
      .map((id) => stray(`optionalCovers.${id}`, 'unavailableCover', translate)),
  ];

  const settled = settle(product, { ...state, promotion }, evaluation, errors.length === 0);
  const { status, ...outcome } = outcomeOf(product, settled, { ...situation, translate });
  return { result: { status, errors, ...outcome }, state: settled };
}
