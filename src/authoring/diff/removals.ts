import { isList, valueAt } from '#foundation/data.ts';
import { offeredBy } from '../conditions/options.ts';
import type { Pair } from './changes.ts';

/** Something that has gone, and that a quote or a policy may hold. */
export interface Removal {
  kind: 'scheme' | 'cover' | 'option' | 'lookup code' | 'payment schedule';
  /** The question or table that had them, if any did. */
  from?: string;
  values: string[];
}

function missing(before: unknown, after: unknown): string[] {
  if (!isList(before)) return [];
  return before.filter((value) => !(isList(after) && after.includes(value))).map(String);
}

function removalIn({ before, after }: Pair): Removal | undefined {
  if (before?.kind === 'cover' && !after) return { kind: 'cover', values: [before.id] };
  if (before?.kind === 'table') {
    const values = Object.keys(before.settings).filter((code) => !valueAt(after?.settings, [code]));
    return { kind: 'lookup code', from: before.id, values };
  }
  if (before?.kind === 'scheme') {
    const values = missing(before.settings.paymentSchedules, after?.settings.paymentSchedules);
    return { kind: 'payment schedule', values };
  }
  if (!before?.input || !after?.input) return undefined;
  const values = missing(offeredBy(before.input), offeredBy(after.input));
  return { kind: 'option', from: after.id, values };
}

export function removalsIn(pair: Pair): Removal[] {
  const removal = removalIn(pair);
  return removal && removal.values.length > 0 ? [removal] : [];
}
