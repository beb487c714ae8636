// What has been reported stands, and is put right by later entries. What is still to come is replaced.
import { movementsToTell, type Reason, type Step } from '#domain/policy/cover-movements.ts';
import type { Ending } from '#domain/policy/policy.ts';
import { coverPeriodsOf } from '#domain/policy/timeline.ts';
import { vehicleOf } from '#domain/vehicles/plated-car.ts';
import type { Term } from '#server/billing/index.ts';
import type { CoverEntry } from './tables.ts';

export type NewCover = Omit<CoverEntry, 'id' | 'partner'> & { id?: number };

const endings: Record<Ending, Reason> = {
  CANCELLED: 'cancelled',
  VOIDED: 'voided',
  NTU: 'not-taken-up',
  RENEWED: 'renewal',
};

function stepsOf({ policy, product, versions }: Term): Step[] {
  const { terminatedAt, ending, sourcePolicyId } = policy;
  const opening = sourcePolicyId ? 'renewal' : 'start';
  const steps = coverPeriodsOf(policy, versions).map(({ from, version }, at): Step => ({
    effectiveAt: from,
    vehicle: vehicleOf(product.definition, version.state.disclosure),
    reason: at === 0 ? opening : 'change',
  }));
  if (!terminatedAt || !ending) return steps;
  return [...steps, { effectiveAt: terminatedAt, reason: endings[ending] }];
}

interface Known {
  at: Date;
  earlierTerms: readonly Term[];
  term: Term;
  /** Until a term has run out and not renewed, it is not known that its vehicle goes off. */
  hasLapsed?: boolean;
}

/** An account's entries, once they say what is known. Those that are kept are the same objects. */
export function restateCover(
  entries: readonly NewCover[],
  { at, earlierTerms, term, hasLapsed }: Known,
): NewCover[] {
  const { brand, schemeCode, accountId, policyNumber, expiredAt, ending } = term.policy;
  // Whoever read ahead has the start of a policy that is not taken up, so it is answered and not removed.
  const told = entries.filter(
    ({ reportedAt }, index) => reportedAt <= at || (ending === 'NTU' && index === 0),
  );
  const steps = [...earlierTerms, term].flatMap(stepsOf);
  if (hasLapsed) steps.push({ effectiveAt: expiredAt, reason: 'expired' });
  const added = movementsToTell(told, steps).map((movement) => ({
    ...movement,
    reportedAt: movement.effectiveAt > at ? movement.effectiveAt : at,
    brand,
    schemeCode,
    accountId,
    policyNumber,
  }));
  return [...told, ...added];
}
