import { and, desc, eq, or, sql } from 'drizzle-orm';
import { sameValue } from '#foundation/data.ts';
import type { RetrievalRequest, RetrievalSession } from '#schemas/generated/api.ts';
import { extendSession, findSessionOwner, openSession } from '#server/identity/index.ts';
import {
  ApiProblem,
  countWrongGuess,
  found,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { markRetrieved } from '../back-books/queries.ts';
import { backBookEntries as entries } from '../back-books/tables.ts';
import { grantProposal, hasReference } from '../proposals/queries.ts';
import { referenceKey } from '../proposals/reference.ts';
import { proposals, type ProposalRow } from '../proposals/tables.ts';
import { holderOf, readForm } from './holder.ts';

const failuresPerHour = { forOneReference: 10, fromOneClient: 50 };

/** Who is asking: their network address, and the token of any session that they have. */
export interface Requester {
  client: string;
  token?: string;
}

/** The latest open proposal that fits, or else a bought one. A partner's link can give many quotes one reference. */
async function findMatch(
  { archive }: Services,
  tx: Database,
  visit: Visit,
  { brand: brandId, backBookId, ...typed }: RetrievalRequest,
): Promise<ProposalRow | undefined> {
  const { brand } = visit;
  const { retrieve } = brand.settings;
  const page = backBookId ? retrieve.backBooks?.find(({ id }) => id === backBookId) : retrieve;
  if (!page || (brandId ?? brand.id) !== brand.id) return undefined;
  const { externalReference, dateOfBirth, postalCode } = readForm(visit, page.form, typed).data;
  if (typeof externalReference !== 'string' || typeof dateOfBirth !== 'string') return undefined;

  const candidates = await tx
    .select({ row: proposals, entry: entries })
    .from(proposals)
    .leftJoin(entries, eq(entries.proposalCode, proposals.proposalCode))
    .where(
      and(
        eq(proposals.brand, brand.id),
        hasReference(externalReference),
        backBookId ? eq(entries.book, backBookId) : undefined,
        // Only a sieve: which answer is the date of birth depends on each row's configuration.
        or(
          sql`strpos(${proposals.state}::text, ${dateOfBirth}) > 0`,
          eq(entries.dateOfBirth, dateOfBirth),
        ),
      ),
    )
    .orderBy(sql`${proposals.state} -> 'policy' is not null`, desc(proposals.updatedAt));
  for (const { row, entry } of candidates) {
    const product = await archive.find(tx, brand, row.configHash);
    const holder = product && holderOf(product, row.state, entry);
    if (sameValue(holder, { dateOfBirth, postalCode })) return row;
  }
  return undefined;
}

function alreadyBought(): ApiProblem {
  const message = 'This quote has been bought. Sign in to see its policy.';
  const errors = [{ path: 'externalReference', code: 'alreadyBought', message }];
  return new ApiProblem(401, 'retrieval-failed', message, errors);
}

/** Lets an anonymous session reach the proposal with these details. Only failures are counted. */
export async function retrieveProposal(
  services: Services,
  visit: Visit,
  request: RetrievalRequest,
  { client, token }: Requester,
): Promise<RetrievalSession> {
  const brand = visit.brand.id;
  const reference = referenceKey(
    request.externalReference.normalize('NFC').replace(/\p{Cf}/gu, ''),
  );
  const limits = [
    { subject: ['retrieve from', client], perHour: failuresPerHour.fromOneClient },
    { subject: ['retrieve', brand, reference], perHour: failuresPerHour.forOneReference },
  ];
  const session = await services.db.transaction(async (tx) => {
    const row = await countWrongGuess(tx, limits, () => findMatch(services, tx, visit, request));
    if (!row) return undefined;
    if (row.state.policy) throw alreadyBought();
    const hasSession = token !== undefined && (await extendSession(tx, brand, token));
    const accessToken = hasSession ? token : await openSession(tx, brand);
    await markRetrieved(tx, row.proposalCode);
    await grantProposal(tx, row, found(await findSessionOwner(tx, brand, accessToken), 'session'));
    return { accessToken, proposalCode: row.proposalCode };
  });
  if (session) return session;
  throw new ApiProblem(401, 'retrieval-failed', 'No open quote has these details.');
}
