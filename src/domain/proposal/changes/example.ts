import { isList } from '#foundation/data.ts';
import {
  describeProblem,
  evaluate,
  formPlace,
  shapeProblems,
  type Translate,
} from '#renderer/engine/index.ts';
import type { FieldError, ProposalStatus, Quote } from '#schemas/generated/api.ts';
import type { Example } from '#schemas/generated/config.ts';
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
function outline(product: Product, { answers, optionalCovers = [] }: Example): ProposalState {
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

  const stray = (path: string, code: string): FieldError => ({
    path,
    code,
    message: translate(`changes.${code}`),
  });
  const misshapen = sections.flatMap((form) =>
    shapeProblems(formPlace(form), example.answers[form.id]),
  );
  const errors = [
    ...Object.keys(example.answers)
      .filter((id) => !sections.some((section) => section.id === id))
      .map((id) => stray(id, 'unknownSection')),
    ...[...misshapen, ...allProblems(evaluation)].map((problem) => ({
      path: [problem.place.path, problem.part].filter(Boolean).join('.'),
      code: problem.code,
      message: describeProblem(problem.place.question, problem, voice),
    })),
    ...(example.optionalCovers ?? [])
      .filter((id) => !state.coverChoices[id])
      .map((id) => stray(`optionalCovers.${id}`, 'unavailableCover')),
  ];

  const settled = settle(product, { ...state, promotion }, evaluation, errors.length === 0);
  const { status, quote } = viewProposal(product, settled, { ...situation, translate });
  const totals = quote.availablePaymentSchedules.find(({ active }) => active)?.totals;
  const result: ExampleResult = {
    status: status === 'REFERRAL' && quote.declined ? 'DECLINED' : status,
    errors,
    referralReasons: quote.referralReasons,
    endorsements: quote.endorsements,
    premium: totals
      ? {
          totalPremium: totals.totalPremium,
          taxAmount: totals.taxAmount,
          ...(promotion && { discountedAmount: totals.discountedAmount }),
          ...chargesOf(product, settled, quote),
        }
      : null,
  };
  return { result, state: settled };
}
