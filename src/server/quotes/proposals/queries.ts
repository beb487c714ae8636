import { and, desc, eq, isNull, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { ProposalsQuery } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import type { Database } from '#server/platform/db/database.ts';
import { found } from '#server/platform/http/problem.ts';
import { isNotJustAnOffer } from '../upgrades/queries.ts';
import { referenceKeySql } from './reference.ts';
import { proposalGrants as grants, proposals, type ProposalRow } from './tables.ts';

export type Owner = Pick<Caller, 'brand' | 'ownerId'>;

/** An array lets the planner use the primary key, where `exists` would read every proposal. */
function grantedTo(holderId: string | Placeholder): SQL | undefined {
  const held = sql`from ${grants} where ${eq(grants.holderId, holderId)}`;
  return and(
    sql`${proposals.proposalCode} = any(array(select ${grants.proposalCode} ${held}))`,
    sql`(${proposals.proposalCode}, ${proposals.ownerId}) in (select ${grants.proposalCode}, ${grants.ownerId} ${held})`,
  );
}

/** What the caller made, and what they have retrieved. */
export function ownedBy(
  { brand, ownerId }: { brand: { id: string | Placeholder }; ownerId: string | Placeholder },
  ...filters: (SQL | undefined)[]
): SQL | undefined {
  const reached = or(eq(proposals.ownerId, ownerId), grantedTo(ownerId));
  return and(eq(proposals.brand, brand.id), reached, ...filters);
}

export function hasReference(reference: string): SQL {
  return eq(referenceKeySql(proposals.externalReference), referenceKeySql(reference));
}

export async function grantRow(tx: Database, row: ProposalRow, holderId: string): Promise<void> {
  const { proposalCode, ownerId } = row;
  await tx
    .insert(grants)
    .values({ holderId, proposalCode, ownerId })
    .onConflictDoUpdate({ target: [grants.holderId, grants.proposalCode], set: { ownerId } });
}

export function listRows(
  db: Database,
  owner: Owner,
  query: ProposalsQuery,
): Promise<ProposalRow[]> {
  const { schemeCode, externalReference } = query;
  const filters = [
    isNotJustAnOffer(db),
    isNull(proposals.sourcePolicyId),
    schemeCode ? eq(proposals.schemeCode, schemeCode) : undefined,
    externalReference ? hasReference(externalReference) : undefined,
  ];
  return db
    .select()
    .from(proposals)
    .where(ownedBy(owner, ...filters))
    .orderBy(desc(proposals.createdAt));
}

export async function findReachableRow(
  db: Database,
  owner: Owner,
  code: string,
): Promise<ProposalRow | undefined> {
  const [row] = await db
    .select()
    .from(proposals)
    .where(ownedBy(owner, eq(proposals.proposalCode, code)));
  return row;
}

export async function findRow(db: Database, owner: Owner, code: string): Promise<ProposalRow> {
  return found(await findReachableRow(db, owner, code), 'proposal');
}

/** Holds the row until the transaction ends, so that changes sent at once are made in turn. */
export async function lockRow(tx: Database, owner: Owner, code: string): Promise<ProposalRow> {
  const [row] = await tx
    .select()
    .from(proposals)
    .where(ownedBy(owner, eq(proposals.proposalCode, code)))
    .for('update');
  return found(row, 'proposal');
}

/** For work that no caller asked for, such as a webhook's. */
export async function lockAnyRow(tx: Database, code: string): Promise<ProposalRow | undefined> {
  const [row] = await tx
    .select()
    .from(proposals)
    .where(eq(proposals.proposalCode, code))
    .for('update');
  return row;
}

/** Makes one owner's transactions take turns, where there is no row yet to lock. */
export async function lockOwner(tx: Database, { ownerId }: Owner): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${ownerId}))`);
}

export async function insertRow(db: Database, row: ProposalRow): Promise<void> {
  await db.insert(proposals).values(row);
}

export async function updateRow(
  tx: Database,
  row: ProposalRow,
  values: Partial<ProposalRow>,
): Promise<ProposalRow> {
  await tx.update(proposals).set(values).where(eq(proposals.proposalCode, row.proposalCode));
  return { ...row, ...values };
}

export async function deleteRow(tx: Database, { proposalCode }: ProposalRow): Promise<void> {
  await tx.delete(proposals).where(eq(proposals.proposalCode, proposalCode));
}
