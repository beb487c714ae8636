// An upgrade's quote names the files of the quote that it was made from, and may outlive it.
import { and, eq, inArray, ne, notInArray, sql } from 'drizzle-orm';
import type { Product } from '#domain/product.ts';
import { filesIn } from '#domain/proposal/state/files.ts';
import type { Database } from '#server/platform/index.ts';
import { proposals, type ProposalRow } from '../proposals/tables.ts';
import { answerFiles } from './tables.ts';

/** Gives each of a proposal's files to any other of its owner's that names it. */
export async function handOnFiles(tx: Database, row: ProposalRow): Promise<void> {
  await tx
    .update(answerFiles)
    .set({ proposalCode: sql`${proposals.proposalCode}` })
    .from(proposals)
    .where(
      and(
        eq(answerFiles.proposalCode, row.proposalCode),
        eq(proposals.brand, row.brand),
        eq(proposals.ownerId, row.ownerId),
        ne(proposals.proposalCode, row.proposalCode),
        sql`strpos(${proposals.state}::text, ${answerFiles.fileId}) > 0`,
      ),
    );
}

/** A proposal that becomes a policy keeps the files that it names, and none that were taken back. */
export async function settleFiles(tx: Database, row: ProposalRow, product: Product): Promise<void> {
  const { proposalCode, state } = row;
  const answers = filesIn(product, state.disclosure).map(({ file }) => file);
  const evidence = Object.values(row.checks).flatMap((check) => check.evidence ?? []);
  const named = [...answers, ...evidence].map(({ fileId }) => fileId);
  await handOnFiles(tx, row);
  await tx.update(answerFiles).set({ proposalCode }).where(inArray(answerFiles.fileId, named));
  await tx
    .delete(answerFiles)
    .where(and(eq(answerFiles.proposalCode, proposalCode), notInArray(answerFiles.fileId, named)));
}
