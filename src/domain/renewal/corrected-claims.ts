// A claim that is recorded, corrected or withdrawn changes what its term hands on to the next.
import { isList, sameValue, valueAt } from '#foundation/data.ts';
import type { Product } from '../product.ts';
import { mergeStates, type Sides } from '../proposal/changes/merge.ts';
import { answerFor } from '../proposal/state/disclosure.ts';
import type { AnswerRecord, ProposalState } from '../proposal/state/proposal.ts';
import { readAnswer, rewrite } from './rewrite.ts';

/** The reason on a change that follows a claim on the term before. */
export const claimsReason = 'Claims corrected';

/** Two claims can be alike, so each of `others` takes away one entry at most. */
function without(entries: readonly unknown[], others: readonly unknown[]): readonly unknown[] {
  return others.reduce<readonly unknown[]>((left, other) => {
    const index = left.findIndex((entry) => sameValue(entry, other));
    return index < 0 ? left : left.toSpliced(index, 1);
  }, entries);
}

/**
 * `was` and `now` are the renewal as the ending term alone made it and makes it, and `edited` is what
 * has become of it. A claim that has been declared there already, under its date, is not added again.
 */
export function followBasis(
  product: Product,
  sides: Sides<ProposalState>,
  record: AnswerRecord,
): ProposalState {
  const { sections, settings } = product.definition;
  const merged = mergeStates(sections, sides);
  const history = settings.renewal.history?.find(
    ({ name }) => name === settings.renewal.claims?.history,
  );
  if (!history) return merged;
  const entriesOf = ({ disclosure }: ProposalState): readonly unknown[] => {
    const entries = readAnswer(product, disclosure, { path: history.name })?.value;
    return isList(entries) ? entries : [];
  };
  const [was, now, edited] = [entriesOf(sides.was), entriesOf(sides.now), entriesOf(sides.edited)];
  if (sameValue(was, now)) return merged;
  const declared = without(edited, was).map((entry) => valueAt(entry, [history.date]));
  const entries = [
    ...without(edited, without(was, now)),
    ...without(now, was).filter((entry) => !declared.includes(valueAt(entry, [history.date]))),
  ];
  const flag = history.flag ? [{ path: history.flag, value: entries.length > 0 }] : [];
  return rewrite(product, merged, [{ path: history.name, value: entries }, ...flag], record);
}

/** Whether the discount would move, when somebody has since set it to a third figure. */
export function isDiscountInDoubt({ definition }: Product, sides: Sides<ProposalState>): boolean {
  const input = definition.settings.renewal.noClaimsDiscount?.input;
  const years = Object.values(sides).map(({ disclosure }) => answerFor(disclosure, input));
  return new Set(years).size === 3;
}
