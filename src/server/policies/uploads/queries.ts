import { and, desc, eq, isNotNull } from 'drizzle-orm';
import type { Upload, UploadParams } from '#schemas/generated/api.ts';
import { found, workItems, type Database } from '#server/platform/index.ts';
import { uploads } from './tables.ts';

function statusOf(outcome: string | null): Upload['status'] {
  if (outcome === null) return 'waiting';
  return outcome === 'accepted' ? outcome : 'rejected';
}

/** The committed files, newest first. */
export async function listUploads(db: Database, policyId: string): Promise<Upload[]> {
  const { uploadId, fileName, size, purpose, comment, committedAt } = uploads;
  const rows = await db
    .select({ uploadId, fileName, size, purpose, comment, committedAt, outcome: workItems.outcome })
    .from(uploads)
    .leftJoin(workItems, eq(workItems.subjectId, uploadId))
    .where(eq(uploads.policyId, policyId))
    .orderBy(desc(committedAt), fileName);
  return rows.flatMap(({ outcome, ...row }) => {
    if (!row.committedAt || !row.purpose) return [];
    const sent = { purpose: row.purpose, committedAt: row.committedAt.toISOString() };
    return [{ ...row, ...sent, status: statusOf(outcome), comment: row.comment ?? undefined }];
  });
}

export async function readUpload(
  db: Database,
  { policyId, uploadId }: UploadParams,
): Promise<typeof uploads.$inferSelect> {
  const [row] = await db
    .select()
    .from(uploads)
    .where(
      and(
        eq(uploads.policyId, policyId),
        eq(uploads.uploadId, uploadId),
        isNotNull(uploads.committedAt),
      ),
    );
  return found(row, 'file');
}
