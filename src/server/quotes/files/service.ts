// A file is sent first, and then saved as an answer like any other.
import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { questionsFor, voiceOf, type Product } from '#domain/product.ts';
import { knownAnswers } from '#domain/proposal/changes/known-answers.ts';
import { withProfileCode } from '#domain/proposal/changes/refusals.ts';
import { filesIn } from '#domain/proposal/state/files.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { evidenceLimits } from '#domain/purchase/evidence.ts';
import { sameValue } from '#foundation/data.ts';
import { buildQuestionnaire, flatten, spokenWording } from '#renderer/engine/index.ts';
import type { AnsweredFile, FileAnswer } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  confirmAccepted,
  found,
  freeFileName,
  inspectFile,
  invalidField,
  readFile,
  type Database,
  type KeptFile,
} from '#server/platform/index.ts';
import { refuseChanges } from '../proposals/changes.ts';
import { lockAnyProposal } from '../proposals/queries.ts';
import { answerFiles } from './tables.ts';

/** A quote, a renewal or a policy that the caller has opened. */
export interface FileHolder {
  proposalCode: string;
  product: Product;
  /** A policy has one for each version. */
  states: readonly ProposalState[];
}

const mostKept = 50;

const { fileId, fileName, size, hash } = answerFiles;
const sentFor = (proposalCode: string): ReturnType<typeof eq> =>
  eq(answerFiles.proposalCode, proposalCode);

export function sentFiles(db: Database, proposalCode: string): Promise<FileAnswer[]> {
  return db.select({ fileId, fileName, size }).from(answerFiles).where(sentFor(proposalCode));
}

/** The files that answer the questions which the caller is told of. */
export function listAnswerFiles({ product, states }: FileHolder, caller: Caller): AnsweredFile[] {
  const voice = voiceOf(product, caller.translate, caller.language);
  const named = states
    .flatMap(({ disclosure }) => filesIn(product, knownAnswers(product, disclosure, caller)))
    .map(({ place, file }) => ({
      label: spokenWording(place.question, voice).shortLabel ?? '',
      file,
    }));
  return [...new Map(named.map((each) => [each.file.fileId, each])).values()];
}

export async function keepAnswerFile(
  db: Database,
  holder: FileHolder,
  request: FastifyRequest,
  questionId: string,
): Promise<FileAnswer> {
  const { caller } = request;
  const { proposalCode, product } = holder;
  const { accept, maxSize } =
    buildQuestionnaire(questionsFor(product, caller.viewer))
      .sections.flatMap(flatten)
      .find(({ id }) => id === questionId)?.input.meta ??
    evidenceLimits(questionId) ??
    {};
  if (!accept || !maxSize)
    throw invalidField('question', 'unknown', 'It must be the id of a file question.');
  const sent = await readFile(request, maxSize);
  confirmAccepted([{ accept, maxSize }], { ...sent, size: sent.content.length });
  const file = await inspectFile(sent);

  return db.transaction(async (tx) => {
    found(await lockAnyProposal(tx, proposalCode), 'proposal');
    const held = await tx
      .select({ fileId, fileName, size, hash })
      .from(answerFiles)
      .where(sentFor(proposalCode));
    const same = held.find((each) => each.hash === file.hash && each.fileName === file.fileName);
    if (same) return { fileId: same.fileId, fileName: same.fileName, size: same.size };
    if (held.length >= mostKept)
      throw new ApiProblem(
        409,
        'uploads-full',
        `At most ${mostKept} files can be sent as answers.`,
      );
    // Summaries know a file by its name, so another under the same one would not look like a change.
    const taken = [...held, ...listAnswerFiles(holder, caller).map((each) => each.file)];
    const name = freeFileName(
      file.fileName,
      taken.map((each) => each.fileName),
    );
    const answer = { fileId: randomUUID(), fileName: name, size: file.size };
    await tx.insert(answerFiles).values({ ...file, ...answer, proposalCode, sentAt: caller.now });
    return answer;
  });
}

/** One that was sent for the holder, or that came to it with the answers of an earlier quote or term. */
export async function readAnswerFile(
  db: Database,
  holder: FileHolder,
  caller: Caller,
  id: string,
): Promise<KeptFile> {
  const isNamed = listAnswerFiles(holder, caller).some(({ file }) => file.fileId === id);
  const [row] = await db
    .select()
    .from(answerFiles)
    .where(and(eq(fileId, id), isNamed ? undefined : sentFor(holder.proposalCode)));
  return found(row, 'file');
}

/** Refuses answers that name any file but one that the holder has, exactly as it was kept. */
export async function requireOwnFiles(
  db: Database,
  { proposalCode, product, states }: FileHolder,
  caller: Caller,
  { disclosure }: ProposalState,
): Promise<void> {
  const named = filesIn(product, disclosure);
  if (named.length === 0) return;
  const own = [
    ...states.flatMap((state) => filesIn(product, state.disclosure).map(({ file }) => file)),
    ...(await sentFiles(db, proposalCode)),
  ];
  const refusals = named
    .filter(({ file }) => !own.some((each) => sameValue(each, file)))
    .map(({ place }) => withProfileCode(disclosure, { place, code: 'unknownFile' }));
  if (refusals.length > 0) refuseChanges(product, refusals, caller);
}
