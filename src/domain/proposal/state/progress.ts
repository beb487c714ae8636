// How far a quote has got, for the dashboard. It holds no answers, so it can outlast its quote.
import { formPlace, type Evaluation, type Question } from '#renderer/engine/index.ts';
import type { Product } from '../../product.ts';
import { foreseenTriggers } from '../views/early-referrals.ts';
import { allProblems, type AnswerRecord, type ProposalState } from './proposal.ts';

/** In order. `rated` is every question answered, whether or not a price came of it. */
const stages = ['started', 'rated', 'priced', 'accepted', 'bought'] as const;

export type Stage = (typeof stages)[number];

export interface Progress {
  /** The configuration that it was last answered under. Only opening it under another does not count. */
  configHash: string;
  /** The furthest that it has been. */
  stage: Stage;
  /** Until it is rated: the id of the first question that applies and lacks an answer, or of a section. */
  stoppedAt?: string;
  /** Every rule that has referred or declined it, or warned that it would, under that configuration. */
  rules?: string[];
  /** It came with its answers, so it says nothing about the form. A `copy` is of a quote that is counted. */
  origin?: 'prefilled' | 'copy';
}

export const hasReached = ({ stage }: Pick<Progress, 'stage'>, wanted: Stage): boolean =>
  stages.indexOf(stage) >= stages.indexOf(wanted);

export function latestRecord({ records }: ProposalState): AnswerRecord | undefined {
  let latest: AnswerRecord | undefined;
  for (const record of Object.values(records))
    if (!latest || record.at >= latest.at) latest = record;
  return latest;
}

function stageOf({ policy, rating }: ProposalState, hasTerms: boolean): Stage {
  if (policy) return 'bought';
  if (hasTerms) return 'accepted';
  if (!rating) return 'started';
  return rating.status === 'QUOTE' ? 'priced' : 'rated';
}

function stopOf(evaluation: Evaluation): string | undefined {
  const gap = allProblems(evaluation)[0]?.place.question;
  // With nothing missing, only saving the last section is left, which asks for the price.
  const isAsked = (section: Question): boolean => evaluation.visible(formPlace(section));
  return (gap ?? evaluation.questionnaire.sections.findLast(isAsked))?.id;
}

/** `evaluation` is of the state's answers. It is read only while they are unrated. */
export function advance(
  before: Progress,
  product: Product,
  { state, hasTerms }: { state: ProposalState; hasTerms: boolean },
  evaluation: Evaluation,
): Progress {
  const present = stageOf(state, hasTerms);
  const stage = hasReached(before, present) ? before.stage : present;
  const isInForm = stage === 'started';
  const hasMoved = before.configHash !== product.hash;
  if (hasMoved && latestRecord(state)?.configHash !== product.hash)
    return { ...before, stage, stoppedAt: isInForm ? before.stoppedAt : undefined };

  const earlier = hasMoved ? [] : (before.rules ?? []);
  const met =
    state.rating?.referralReasons ??
    foreseenTriggers(product, evaluation, state.disclosure).map(({ code }) => code);
  const rules = [...new Set([...earlier, ...met])].toSorted();
  return {
    configHash: product.hash,
    stage,
    stoppedAt: isInForm ? stopOf(evaluation) : undefined,
    rules: rules.length > 0 ? rules : undefined,
    origin: before.origin,
  };
}
