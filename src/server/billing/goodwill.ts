// A credit that staff give. It lowers what the cover costs, and never makes it less than nothing.
import { costOf } from '#domain/billing/period-cost.ts';
import { totalAmount } from '#domain/billing/position.ts';
import { movesMoney, untaxedPostings } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { formatPence } from '#foundation/format.ts';
import { invalidField } from '#server/platform/index.ts';
import { addEntry, type BillingState } from './state.ts';

export function goodwillOn({ entries }: BillingState): Pence {
  return totalAmount(
    entries.flatMap(({ postings }) => postings.filter(({ book }) => book === 'goodwill')),
  );
}

export async function giveGoodwill(billing: BillingState, amount: Pence): Promise<void> {
  const { terms, entries, statements, visit } = billing;
  const cover = terms.flatMap((term) => term.periods.flatMap((period) => costOf(term, period)));
  const fees = entries.filter(({ fee }) => fee);
  const most = totalAmount([...cover, ...fees]) - goodwillOn(billing);
  if (amount > most) {
    const limit = formatPence(Math.max(0, most), visit.brand.settings.formats);
    throw invalidField('amount', 'maximum', visit.translate('desk.credit.tooMuch', { limit }));
  }
  const shown = { effectiveAt: visit.now, statementNumber: statements.length + 1 };
  await addEntry(billing, { type: 'CREDIT_NOTE', ...shown }, untaxedPostings('goodwill', -amount));
}

/** For when cover has ended early and cost less than the credit. What was never paid is not paid back. */
export async function takeBackUnusedGoodwill(billing: BillingState): Promise<void> {
  const { entries, statements, visit } = billing;
  const charges = entries.filter(({ type }) => !movesMoney(type) && !type.endsWith('JOURNAL'));
  const unused = Math.min(goodwillOn(billing), -totalAmount(charges));
  if (unused <= 0) return;
  const shown = { effectiveAt: visit.now, statementNumber: statements.length };
  await addEntry(billing, { type: 'INVOICE', ...shown }, untaxedPostings('goodwill', unused));
}
