import { repeats } from '#domain/proposal/changes/form-changes.ts';
import { byOwner, disclosureOf } from '#domain/proposal/state/disclosure.ts';
import { valueAt } from '#foundation/data.ts';
import type { Change, ChangeType, Quote } from '#schemas/generated/api.ts';

const owners: Partial<Record<ChangeType, string>> = {
  ASSET_DISCLOSURE_CHANGE: 'asset',
  PROFILE_DISCLOSURE_CHANGE: 'policyholder',
};

/** Whether every change only repeats what the policy already says. */
export function changesNothing(changes: readonly Change[], quote: Quote): boolean {
  const answers = byOwner(disclosureOf(quote));
  return changes.every(({ changeType, profileCode, coverCode, selected, excess, update }) => {
    if (excess !== undefined) return excess === quote.voluntaryExcess;
    if (selected !== undefined) {
      const cover = quote.coverOptions.find(({ coverGroup }) => coverGroup === coverCode);
      return selected === (cover?.active ?? false);
    }
    if (!update?.path) return false;
    const owner = profileCode ?? owners[changeType] ?? 'quote';
    return repeats(update.value, valueAt(answers[owner], update.path.split('.')));
  });
}
