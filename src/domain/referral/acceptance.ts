// The terms on which an underwriter has accepted a referred risk. They last for the term.
import { add, divide, nearestNumber, ratioOf } from '#foundation/ratio.ts';
import { mainLine, type LastFactors } from '../rating/price.ts';

export interface Acceptance {
  /** The key of each risk that it covers. */
  risks: string[];
  loadingPercent: number;
  /** The codes of endorsements that apply whatever the answers. */
  endorsements: string[];
}

/** What one customer has beyond the configuration. */
export interface OwnTerms {
  /** Such as a renewal cap. They last for the term, through every change. */
  lastFactors?: LastFactors;
  acceptance?: Acceptance;
}

export function loadingOf({ acceptance }: OwnTerms): number {
  const hundred = ratioOf(100);
  return nearestNumber(divide(add(hundred, ratioOf(acceptance?.loadingPercent ?? 0)), hundred));
}

/** The loading comes last, so that no cap takes it off again. It is on the main cover alone. */
export function ownFactors(terms: OwnTerms): LastFactors {
  const { lastFactors = {} } = terms;
  const factor = loadingOf(terms);
  if (factor === 1) return lastFactors;
  const main = [...(lastFactors[mainLine] ?? []), { id: 'loading', factor }];
  return { ...lastFactors, [mainLine]: main };
}
