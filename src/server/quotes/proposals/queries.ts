import { and, desc, eq, getTableColumns, isNull, or, sql, type SQL } from 'drizzle-orm';
import { onceForEach } from '#foundation/memo.ts';
import type { ProposalsQuery } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  blankEvents,
  found,
  placeholder,
  prepared,
  type Database,
} from '#server/platform/index.ts';
import { handOnFiles } from '../files/hand-on.ts';
import { isAnOffer, isNotJustAnOffer } from '../upgrades/queries.ts';
import { referenceKeySql } from './reference.ts';
import { proposalGrants as grants, proposals, type ProposalRow } from './tables.ts';

export type Owner = Pick<Caller, 'brand' | 'ownerId'>;

/** An array lets the planner use the primary key, where `exists` would read every proposal. */
function grantedTo(holderId: string | SQL): SQL | undefined {
  const held = sql`from ${grants} where ${eq(grants.holderId, holderId)}`;
  return and(
    sql`${proposals.proposalCode} = any(array(select ${grants.proposalCode} ${held}))`,
    sql`(${proposals.proposalCode}, ${proposals.ownerId}) in (select ${grants.proposalCode}, ${grants.ownerId} ${held})`,
  );
}

/** What the caller made, and what they have retrieved. */
function ownedBy(
  brand: string | SQL,
  ownerId: string | SQL,
  ...filters: (SQL | undefined)[]
): SQL | undefined {
  const reached = or(eq(proposals.ownerId, ownerId), grantedTo(ownerId));
  return and(eq(proposals.brand, brand), reached, ...filters);
}

const hasCode = eq(proposals.proposalCode, placeholder('code', proposals.proposalCode));

/** The one proposal of a prepared query, whose values `named` gives. */
const isNamed = ownedBy(
  placeholder('brand', proposals.brand),
  placeholder('ownerId', proposals.ownerId),
  hasCode,
);

const named = ({ brand, ownerId }: Owner, code: string) => ({ brand: brand.id, ownerId, code });

export async function ownsQuote(db: Database, brand: string, ownerId: string): Promise<boolean> {
  return (
    (await db.$count(proposals, and(eq(proposals.brand, brand), eq(proposals.ownerId, ownerId)))) >
    0
  );
}

export function hasReference(reference: string): SQL {
  return eq(referenceKeySql(proposals.externalReference), referenceKeySql(reference));
}

export async function grantProposal(
  tx: Database,
  row: ProposalRow,
  holderId: string,
): Promise<void> {
  const { proposalCode, ownerId } = row;
  await tx
    .insert(grants)
    .values({ holderId, proposalCode, ownerId })
    .onConflictDoUpdate({ target: [grants.holderId, grants.proposalCode], set: { ownerId } });
}

export async function moveGrants(tx: Database, fromId: string, holderId: string): Promise<void> {
  const held = await tx.delete(grants).where(eq(grants.holderId, fromId)).returning();
  const moved = held.map((grant) => ({ ...grant, holderId }));
  if (moved.length > 0) await tx.insert(grants).values(moved).onConflictDoNothing();
}

export function listProposalRows(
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
    .where(ownedBy(owner.brand.id, owner.ownerId, ...filters))
    .orderBy(desc(proposals.createdAt));
}

const selectProposal = prepared((db) => db.select().from(proposals).where(isNamed));

export async function findReachableProposal(
  db: Database,
  owner: Owner,
  code: string,
): Promise<ProposalRow | undefined> {
  const [row] = await selectProposal(db, named(owner, code));
  return row;
}

export async function findProposal(db: Database, owner: Owner, code: string): Promise<ProposalRow> {
  return found(await findReachableProposal(db, owner, code), 'proposal');
}

/** What kind of proposal it is, without the cost of reading its answers. */
export type Outline = Pick<
  ProposalRow,
  'proposalCode' | 'schemeCode' | 'configHash' | 'sourcePolicyId'
>;

const selectOutline = prepared((db) => {
  const { proposalCode, schemeCode, configHash, sourcePolicyId } = proposals;
  return db
    .select({ proposalCode, schemeCode, configHash, sourcePolicyId })
    .from(proposals)
    .where(isNamed);
});

export async function findOutline(db: Database, owner: Owner, code: string): Promise<Outline> {
  const [outline] = await selectOutline(db, named(owner, code));
  return found(outline, 'proposal');
}

/** `isOffer` is false for one that is known not to be the upgrade of another. */
export type LockedRow = ProposalRow & { isOffer?: boolean };

const selectForUpdate = prepared((tx) =>
  tx
    .select({ ...getTableColumns(proposals), isOffer: isAnOffer(tx) })
    .from(proposals)
    .where(isNamed)
    .for('update'),
);

/** Holds the row until the transaction ends, so that changes sent at once are made in turn. */
export async function lockProposal(tx: Database, owner: Owner, code: string): Promise<LockedRow> {
  const [row] = await selectForUpdate(tx, named(owner, code));
  return found(row, 'proposal');
}

/** For work that no caller asked for, such as a webhook's. */
export async function lockAnyProposal(
  tx: Database,
  code: string,
): Promise<ProposalRow | undefined> {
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

/** Which partner, if any, a proposal's sale is credited to. */
export async function creditOf(
  db: Database,
  code: string,
): Promise<Pick<ProposalRow, 'partner' | 'partnerQuoteId'>> {
  const [credit] = await db
    .select({ partner: proposals.partner, partnerQuoteId: proposals.partnerQuoteId })
    .from(proposals)
    .where(eq(proposals.proposalCode, code));
  return found(credit, 'proposal');
}

export async function insertProposal(db: Database, row: ProposalRow): Promise<void> {
  await db.insert(proposals).values(row);
}

/** A statement for each set of columns, whose names are joined by commas. */
const updateOf = onceForEach((names: string) => {
  const changes = Object.entries(getTableColumns(proposals))
    .filter(([name]) => names.split(',').includes(name))
    .map(([name, column]) => [name, placeholder(name, column)] as const);
  return prepared((tx) => tx.update(proposals).set(Object.fromEntries(changes)).where(hasCode));
});

export async function updateProposalRow(
  tx: Database,
  row: ProposalRow,
  values: Partial<ProposalRow>,
): Promise<ProposalRow> {
  const names = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : name,
  );
  await updateOf(names.join())(tx, { code: row.proposalCode, ...values });
  return { ...row, ...values };
}

export async function deleteProposalRow(tx: Database, row: ProposalRow): Promise<void> {
  await handOnFiles(tx, row);
  await blankEvents(tx, [row.proposalCode]);
  await tx.delete(proposals).where(eq(proposals.proposalCode, row.proposalCode));
}
