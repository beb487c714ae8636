import { visitor, type Product, type Situation } from '#domain/product.ts';
import { advance, type Progress } from '#domain/proposal/state/progress.ts';
import { evaluateDisclosure } from '#domain/proposal/state/proposal.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import type { ProposalRow } from '../proposals/tables.ts';

type Tracked = Pick<ProposalRow, 'startedOn' | 'answeredOn' | 'progress'>;

type Day = Pick<Situation, 'today'>;

/** Starts counting a quote. Without an `origin`, someone is about to fill in the form. */
export function startProgress(
  product: Product,
  row: ProposalRow,
  day: Day,
  { origin, evaluation }: Pick<Progress, 'origin'> & { evaluation?: Evaluation },
): Tracked {
  const progress: Progress = { configHash: product.hash, stage: 'started', origin };
  return trackProgress(product, { ...row, startedOn: day.today, progress }, day, evaluation);
}

/**
 * The columns to store with a change, in the same statement. `row` is as the change leaves it. An
 * upgrade or a back-book's quote is counted from the first thing that its customer does with it.
 */
export function trackProgress(
  product: Product,
  row: ProposalRow,
  { today }: Day,
  evaluation = evaluateDisclosure(product, row.state.disclosure, { today, viewer: visitor }),
): Tracked {
  const { startedOn, answeredOn, progress: before, state, terms, sourcePolicyId } = row;
  if (sourcePolicyId) return { startedOn, answeredOn, progress: before };
  if (!before) return startProgress(product, row, { today }, { origin: 'prefilled', evaluation });
  const progress = advance(before, product, { state, hasTerms: terms !== null }, evaluation);
  return {
    startedOn,
    answeredOn: progress.configHash === product.hash ? today : answeredOn,
    progress,
  };
}
