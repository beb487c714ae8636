import { byOwner, disclosureOf } from '#domain/proposal/disclosure.ts';
import { repeats } from '#domain/proposal/form-changes.ts';
import { valueAt } from '#renderer/engine/data.ts';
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
