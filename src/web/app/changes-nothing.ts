import { byOwner, disclosureOf } from '#domain/proposal/disclosure.ts';
import { isList, isRecord, sameValue, valueAt } from '#renderer/engine/data.ts';
import { entryOrigin } from '#renderer/engine/shape.ts';
import type { Change, ChangeType, Quote } from '#schemas/generated/api.ts';

const owners: Partial<Record<ChangeType, string>> = {
  ASSET_DISCLOSURE_CHANGE: 'asset',
  PROFILE_DISCLOSURE_CHANGE: 'policyholder',
};

/** Without what only says how an answer was sent: blanks, and where a list's entries came from. */
function bare(value: unknown): unknown {
  if (isList(value)) return value.map(bare);
  if (!isRecord(value)) return value ?? undefined;
  const given = Object.entries(value).filter(([name, one]) => name !== entryOrigin && one !== null);
  return Object.fromEntries(given.map(([name, one]) => [name, bare(one)]));
}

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
    return sameValue(bare(update.value), bare(valueAt(answers[owner], update.path.split('.'))));
  });
}
