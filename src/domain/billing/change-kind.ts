// What a statement calls the change behind a line.
import { isRecord, sameValue, valueAt } from '#foundation/data.ts';
import { scheduleOf } from '../adjustment/price-change.ts';
import type { Product } from '../product.ts';
import { inputForCover } from '../proposal/state/covers.ts';
import type { Disclosure } from '../proposal/state/disclosure.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';

export type ChangeKind =
  | `${'add' | 'remove'}_${'cover' | 'profile' | 'promotion'}`
  | `update_${'asset' | 'profile' | 'quote'}_disclosure`
  | 'update_asset_enrichment'
  | 'update_policy_start'
  | 'select_voluntary_excess'
  | 'update';

/** With no `after`, cover ends. */
export interface StateChange {
  before: ProposalState;
  after?: ProposalState;
}

const subjectKinds = {
  asset: 'update_asset_disclosure',
  policyholder: 'update_profile_disclosure',
  quote: 'update_quote_disclosure',
} as const;

function vehicleCodeOf(vehicle: unknown): unknown {
  return isRecord(vehicle) ? valueAt(vehicle, ['specification', 'vehicleCode']) : undefined;
}

function answerKinds({ definition }: Product, before: Disclosure, after: Disclosure): ChangeKind[] {
  const { roles } = definition.settings;
  // Choosing a cover by a question is told by that cover's own line.
  const coverAnswers = definition.underwriting.covers.map(
    ({ id }) => inputForCover(definition, id)?.name,
  );
  return (['asset', 'policyholder', 'quote'] as const).flatMap((subject) =>
    Object.keys({ ...before[subject], ...after[subject] }).flatMap((name): ChangeKind[] => {
      const [old, next] = [before[subject][name], after[subject][name]];
      if (sameValue(old, next) || coverAnswers.includes(name)) return [];
      if (name === roles.startDate) return ['update_policy_start'];
      if (name === roles.voluntaryExcess) return ['select_voluntary_excess'];
      const isSameCar = name === roles.vehicle && vehicleCodeOf(old) === vehicleCodeOf(next);
      return [isSameCar ? 'update_asset_enrichment' : subjectKinds[subject]];
    }),
  );
}

function driverKinds({ others: before }: Disclosure, { others: after }: Disclosure): ChangeKind[] {
  const codes = new Set([...before, ...after].map(({ profileCode }) => profileCode));
  return [...codes].flatMap((code): ChangeKind[] => {
    const [old, next] = [before, after].map((drivers) =>
      drivers.find(({ profileCode }) => profileCode === code),
    );
    if (!old) return ['add_profile'];
    if (!next) return ['remove_profile'];
    return sameValue(old.data, next.data) ? [] : ['update_profile_disclosure'];
  });
}

/** A line that comes or goes says so. One that is repriced takes the kind of the answers that changed. */
export function changeKindOf(
  product: Product,
  { before, after }: StateChange,
  { coverType, coverGroup }: { coverType: string; coverGroup: string },
): ChangeKind {
  const isIn = (state: ProposalState): boolean =>
    (scheduleOf(product, state)?.premiumBreakdown ?? []).some(
      (line) => line.coverGroup === coverGroup,
    );
  const thing = coverType === 'DISCOUNT' ? 'promotion' : 'cover';
  if (!after || (isIn(before) && !isIn(after))) return `remove_${thing}`;
  if (!isIn(before) && isIn(after)) return `add_${thing}`;
  const [only = 'update', ...others] = new Set([
    ...answerKinds(product, before.disclosure, after.disclosure),
    ...driverKinds(before.disclosure, after.disclosure),
  ]);
  return others.length > 0 ? 'update' : only;
}
