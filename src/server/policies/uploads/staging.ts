import { randomUUID } from 'node:crypto';
import { and, eq, inArray, isNull, lt, type SQL } from 'drizzle-orm';
import type { StagedFile, StagedFileParams, UploadRequest } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  confirmAccepted,
  freeFileName,
  inspectFile,
  invalidField,
  openWork,
  recordAudit,
  type Database,
  type SentFile,
  type Services,
} from '#server/platform/index.ts';
import { lockPolicy } from '../queries.ts';
import { uploads } from './tables.ts';
import { typesFor } from './types.ts';

const mostStaged = 20;
const mostKept = 100;
const stagedForMs = 86_400_000;

const stagedOn = (policyId: string): SQL | undefined =>
  and(eq(uploads.policyId, policyId), isNull(uploads.committedAt));

function listStaged(
  db: Database,
  policyId: string,
): Promise<{ fileName: string; size: number; hash: string }[]> {
  const { fileName, size, hash } = uploads;
  return db.select({ fileName, size, hash }).from(uploads).where(stagedOn(policyId));
}

function auditFiles(
  tx: Database,
  caller: Caller,
  subjectId: string,
  change: { before: object } | { after: object },
): Promise<void> {
  return recordAudit(tx, caller, { action: 'filesChanged', subjectId, ...change });
}

export async function stageFile(
  services: Services,
  caller: Caller,
  policyId: string,
  sent: SentFile,
): Promise<StagedFile> {
  const inspected = await inspectFile(sent);
  const { fileName: given, hash } = inspected;
  const stale = lt(uploads.stagedAt, new Date(caller.now.getTime() - stagedForMs));
  await services.db.delete(uploads).where(and(isNull(uploads.committedAt), stale));
  return services.db.transaction(async (tx) => {
    await lockPolicy(services, tx, caller, policyId);
    const staged = await listStaged(tx, policyId);
    if (staged.some((file) => file.hash === hash && file.fileName === given)) {
      const same = and(stagedOn(policyId), eq(uploads.fileName, given));
      await tx.update(uploads).set({ stagedAt: caller.now }).where(same);
      return { fileName: given };
    }
    const held = await tx.$count(uploads, eq(uploads.policyId, policyId));
    if (staged.length >= mostStaged || held >= mostKept) {
      const detail = `A policy holds at most ${mostKept} files, and ${mostStaged} that wait to be committed.`;
      throw new ApiProblem(409, 'uploads-full', detail);
    }
    const fileName = freeFileName(
      given,
      staged.map((file) => file.fileName),
    );
    await tx
      .insert(uploads)
      .values({ uploadId: randomUUID(), policyId, ...inspected, fileName, stagedAt: caller.now });
    await auditFiles(tx, caller, policyId, { after: { staged: fileName } });
    return { fileName };
  });
}

export async function unstageFile(
  services: Services,
  caller: Caller,
  { policyId, fileName }: StagedFileParams,
): Promise<void> {
  await services.db.transaction(async (tx) => {
    await lockPolicy(services, tx, caller, policyId);
    const discarded = await tx
      .delete(uploads)
      .where(and(stagedOn(policyId), eq(uploads.fileName, fileName)))
      .returning({ uploadId: uploads.uploadId });
    if (discarded.length > 0)
      await auditFiles(tx, caller, policyId, { before: { staged: fileName } });
  });
}

/** All of the files, or none. */
export async function commitFiles(
  services: Services,
  caller: Caller,
  policyId: string,
  { fileNames, purpose, comment }: UploadRequest,
): Promise<void> {
  await services.db.transaction(async (tx) => {
    const { policy } = await lockPolicy(services, tx, caller, policyId);
    const [type] = typesFor(caller, policy, purpose);
    if (fileNames.length > type.maxFiles) {
      throw new ApiProblem(422, 'too-many-files', `Send at most ${type.maxFiles} files together.`);
    }
    const staged = await listStaged(tx, policyId);
    for (const name of fileNames) {
      const file = staged.find(({ fileName }) => fileName === name);
      if (!file) throw invalidField('fileNames', 'notStaged', `"${name}" is not staged.`);
      confirmAccepted([type], file);
    }
    const sent = await tx
      .update(uploads)
      .set({ committedAt: caller.now, purpose, comment: comment?.trim() || null })
      .where(and(stagedOn(policyId), inArray(uploads.fileName, fileNames)))
      .returning({ subjectId: uploads.uploadId });
    for (const { subjectId } of sent)
      await openWork(services, tx, caller, { kind: 'document-to-review', subjectId, policyId });
    await auditFiles(tx, caller, policyId, { after: { sent: fileNames, purpose, comment } });
  });
}
