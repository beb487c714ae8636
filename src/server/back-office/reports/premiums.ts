// Each entry is what its term now costs in all, less what the earlier entries came to.
import { totalAmount } from '#domain/billing/position.ts';
import { sum } from '#domain/money.ts';
import { unpaidReason } from '#domain/policy/cancellation.ts';
import { addDays } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import { writtenFor, type Billed, type Term, type Written } from '#server/billing/index.ts';
import type { Transaction } from './history.ts';
import type { PremiumDetail, PremiumEntry } from './tables.ts';

export type NewPremium = Omit<PremiumEntry, 'id' | 'partner'>;

const nothingBilled: Billed = { entries: [], statements: [] };

function lessEarlier(whole: Written, { policy }: Term, earlier: readonly NewPremium[]): Written {
  const own = earlier.filter(({ policyId }) => policyId === policy.policyId);
  const added = (part: keyof Written): number => whole[part] - sum(own.map((each) => each[part]));
  return {
    net: added('net'),
    tax: added('tax'),
    fees: added('fees'),
    creditCharge: added('creditCharge'),
    commission: added('commission'),
  };
}

function about({ policy, product, days }: Term, recordedAt: Date, effectiveAt: Date) {
  const { brand, schemeCode, accountId, policyId } = policy;
  const effectiveOn = dateAt(effectiveAt, product.definition.formats.timeZone);
  const dates = {
    recordedAt,
    effectiveOn,
    termStart: days.start,
    termLastDay: addDays(days.end, -1),
  };
  return { brand, schemeCode, accountId, policyId, ...dates };
}

function kindOf({ adjustment, term }: Transaction): Pick<NewPremium, 'kind' | 'detail'> {
  if (!adjustment) return { kind: term.policy.sourcePolicyId ? 'renewal' : 'sale', detail: null };
  const { ending, reason, type } = adjustment;
  if (!ending) return { kind: 'change', detail: type === 'SDA' ? 'start-date' : null };
  if (ending === 'NTU') return { kind: 'cancellation', detail: 'not-taken-up' };
  if (ending === 'VOIDED') return { kind: 'cancellation', detail: 'voided' };
  return { kind: 'cancellation', detail: reason === unpaidReason ? 'not-paid' : null };
}

export function premiumEntryFor(
  transaction: Transaction,
  billed: Billed,
  earlier: readonly NewPremium[],
): NewPremium {
  const { recordedAt, adjustment, term, isLatest } = transaction;
  // The ledger does not say how it stood at the time of an earlier one, so the versions price it.
  const whole = writtenFor(isLatest ? billed : nothingBilled, term);
  const postings = billed.entries
    .filter(({ adjustmentId }) => adjustmentId === adjustment?.adjustmentId)
    .flatMap((entry) => entry.postings);
  return {
    ...about(term, recordedAt, adjustment?.effectiveAt ?? term.policy.inceptedAt),
    ...kindOf(transaction),
    ...lessEarlier(whole, term, earlier),
    adjustmentId: adjustment?.adjustmentId ?? null,
    posted: 0 - totalAmount(postings.filter(({ book }) => book === 'premium' || book === 'tax')),
  };
}

/** For a term whose cost has changed with no new version. Otherwise there is none. */
export function differenceFor(
  term: Term,
  billed: Billed,
  earlier: readonly NewPremium[],
  { now, detail }: { now: Date; detail: PremiumDetail },
): NewPremium[] {
  const added = lessEarlier(writtenFor(billed, term), term, earlier);
  if (Object.values(added).every((amount) => amount === 0)) return [];
  const entry = { ...about(term, now, now), ...added, adjustmentId: null, posted: 0 };
  return [{ ...entry, kind: 'change', detail }];
}
