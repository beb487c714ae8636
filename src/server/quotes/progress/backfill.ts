import { and, asc, eq, gt, isNull } from 'drizzle-orm';
import { latestRecord } from '#domain/proposal/state/progress.ts';
import { dateAt } from '#foundation/zone.ts';
import { defineDeadline, found, setDeadline } from '#server/platform/index.ts';
import { backBookEntries } from '../back-books/tables.ts';
import { updateProposalRow } from '../proposals/queries.ts';
import { proposals } from '../proposals/tables.ts';
import { upsells } from '../upgrades/tables.ts';
import { startProgress } from './track.ts';

const kind = 'count-earlier-quotes';
const batchSize = 200;

/** A migration sets this for quotes that were stored with no progress. Its subject is the last one done. */
export const countEarlierQuotes = defineDeadline(
  kind,
  async ({ archive }, tx, { subjectId, visit: { brand, now } }) => {
    const batch = await tx
      .select({ row: proposals, takenUp: upsells.takenUp, retrieved: backBookEntries.retrieved })
      .from(proposals)
      .leftJoin(upsells, eq(upsells.offerCode, proposals.proposalCode))
      .leftJoin(backBookEntries, eq(backBookEntries.proposalCode, proposals.proposalCode))
      .where(
        and(
          eq(proposals.brand, brand.id),
          gt(proposals.proposalCode, subjectId),
          isNull(proposals.progress),
          isNull(proposals.sourcePolicyId),
        ),
      )
      .orderBy(asc(proposals.proposalCode))
      .limit(batchSize)
      .for('update', { of: proposals });

    const dayOf = (instant: Date): string => dateAt(instant, brand.settings.formats.timeZone);
    for (const { row, takenUp, retrieved } of batch) {
      // Null for a quote that is neither an upgrade nor a back-book's.
      const wasOpened = takenUp ?? retrieved;
      if (wasOpened === false && !row.terms) continue;
      const origin = wasOpened === null && !row.partner ? undefined : 'prefilled';
      const product = found(await archive.find(tx, brand, row.configHash), 'product');
      const tracked = startProgress(product, row, { today: dayOf(row.updatedAt) }, { origin });
      const configHash = (!origin && latestRecord(row.state)?.configHash) || product.hash;
      await updateProposalRow(tx, row, {
        ...tracked,
        startedOn: dayOf(row.createdAt),
        progress: tracked.progress && { ...tracked.progress, configHash },
      });
    }
    // Whatever else is due is met between batches.
    const last = batch[batchSize - 1]?.row.proposalCode;
    if (last) await setDeadline(tx, { kind }, { brand: brand.id, subjectId: last, dueAt: now });
  },
);
