import { lastValidDay, statusOf } from '#domain/proposal/state/proposal.ts';
import { addDays } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import { defineDeadline, found, setDeadline, type Database } from '#server/platform/index.ts';
import type { OpenProposal } from './open-proposal.ts';
import { lockAnyProposal } from './queries.ts';

/** The status follows from the clock. What is left is to close any card page still open for it. */
export const quoteExpires = defineDeadline(
  'quote-expires',
  async (services, tx, { subjectId, visit }) => {
    const row = await lockAnyProposal(tx, subjectId);
    if (!row) return;
    const product = found(await services.archive.find(tx, visit.brand, row.configHash), 'product');
    if (statusOf(product, row.state, visit.today) === 'QUOTE_EXPIRED')
      await services.hooks.proposalRevised(services, tx, subjectId);
    else await watchQuote(tx, { row, product });
  },
);

/** For a quote whose terms are accepted, since no other can have a card page. */
export async function watchQuote(tx: Database, { row, product }: OpenProposal): Promise<void> {
  const lastDay = lastValidDay(product, row.state);
  if (!lastDay) return;
  const dueAt = startOfDay(addDays(lastDay, 1), product.definition.formats.timeZone);
  await setDeadline(tx, quoteExpires, { brand: row.brand, subjectId: row.proposalCode, dueAt });
}
