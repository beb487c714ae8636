// Reading the queue. An admin sees their own brand's items, of the kinds that they may decide.
import { and, count, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { workPermissions } from '#domain/permissions.ts';
import { policyholderName } from '#domain/purchase/policyholder.ts';
import type { WorkCounts, WorkItem, WorkKind, WorkQuery } from '#schemas/generated/api.ts';
import { users, type Caller } from '#server/identity/index.ts';
import { customerAccounts as accounts } from '#server/money/index.ts';
import { found, workItems, type Services, type WorkRow } from '#server/platform/index.ts';
import { policies } from '#server/policies/index.ts';
import { proposals } from '#server/quotes/index.ts';

export interface FoundItem {
  item: WorkItem;
  row: WorkRow;
}

const isKind = (name: string): name is WorkKind => name in workPermissions;

function kindsFor({ viewer }: Caller): WorkKind[] {
  const kinds = Object.keys(workPermissions).filter(isKind);
  return kinds.filter((kind) => viewer.permissions.includes(workPermissions[kind]));
}

/** A failed job has no brand. It is its customer's, or else everyone's. */
function visibleTo(caller: Caller): SQL | undefined {
  const { id } = caller.brand;
  const customersBrand = sql`(select brand from users where id = ${workItems}.customer_id)`;
  return and(
    inArray(workItems.kind, kindsFor(caller)),
    sql`coalesce(${workItems.brand}, ${customersBrand}, ${id}) = ${id}`,
  );
}

const heldBy = ({ admin }: Caller): SQL => eq(workItems.takenBy, admin?.email ?? '');

// Read afresh, because a quote changes hands when its owner signs in.
const customerId = sql<string | null>`coalesce(${policies.userId}, ${proposals.ownerId},
  ${accounts.userId}, ${workItems.customerId})`;

/** For what is about no quote, policy or account. */
function ownReference({ kind, jobs, subjectId }: WorkRow): string | undefined {
  if (kind === 'endpoint-down') return subjectId;
  return kind === 'job-stuck' ? jobs[0]?.name : undefined;
}

async function readItems(
  { db, archive }: Services,
  caller: Caller,
  which: SQL | undefined,
  { offset = 0, limit = 100 }: WorkQuery = {},
): Promise<FoundItem[]> {
  const oldestFirst = [workItems.openedAt, workItems.number];
  const page = db
    .select({ itemId: workItems.itemId })
    .from(workItems)
    .where(and(visibleTo(caller), which))
    .orderBy(...oldestFirst)
    .offset(offset)
    .limit(limit);
  const rows = await db
    .select({
      row: workItems,
      ownerId: customerId,
      reference: sql<
        string | null
      >`coalesce(${policies.policyNumber}, ${proposals.externalReference}, ${accounts.accountCode})`,
      user: { email: users.email, firstName: users.firstName, lastName: users.lastName },
      quote: { configHash: proposals.configHash, state: proposals.state },
    })
    .from(workItems)
    .leftJoin(proposals, eq(proposals.proposalCode, workItems.proposalCode))
    .leftJoin(policies, eq(policies.policyId, workItems.policyId))
    .leftJoin(accounts, eq(accounts.accountId, workItems.accountId))
    .leftJoin(users, eq(users.id, customerId))
    .where(inArray(workItems.itemId, page))
    .orderBy(...oldestFirst);
  return Promise.all(
    rows.map(async ({ row, ownerId, reference, user, quote }) => {
      const product = quote && (await archive.find(db, caller.brand, quote.configHash));
      const name = product
        ? policyholderName(product, quote.state)
        : [user?.firstName, user?.lastName].join(' ');
      const item = {
        itemId: row.itemId,
        kind: row.kind,
        subjectId: row.subjectId,
        openedAt: row.openedAt.toISOString(),
        proposalCode: row.proposalCode ?? undefined,
        policyId: row.policyId ?? undefined,
        customerId: ownerId ?? undefined,
        customerName: name.trim() || user?.email,
        reference: ownReference(row) ?? reference ?? undefined,
        amount: row.amount ?? undefined,
        takenBy: row.takenBy ?? undefined,
        closedAt: row.closedAt?.toISOString(),
        outcome: row.outcome ?? undefined,
        note: row.note ?? undefined,
      };
      return { item, row };
    }),
  );
}

export async function listWork(
  services: Services,
  caller: Caller,
  query: WorkQuery,
): Promise<WorkItem[]> {
  const { kind, mine, subjectId } = query;
  const which = and(
    isNull(workItems.closedAt),
    kind && eq(workItems.kind, kind),
    mine ? heldBy(caller) : undefined,
    subjectId ? eq(workItems.subjectId, subjectId) : undefined,
  );
  return (await readItems(services, caller, which, query)).map(({ item }) => item);
}

export async function findWork(
  services: Services,
  caller: Caller,
  itemId: string,
): Promise<FoundItem> {
  return found((await readItems(services, caller, eq(workItems.itemId, itemId)))[0], 'work item');
}

export async function countWork({ db }: Services, caller: Caller): Promise<WorkCounts> {
  const mine = count(sql`case when ${heldBy(caller)} then 1 end`);
  const counts = await db
    .select({ kind: workItems.kind, open: count(), mine })
    .from(workItems)
    .where(and(visibleTo(caller), isNull(workItems.closedAt)))
    .groupBy(workItems.kind);
  const kinds = kindsFor(caller).map(
    (kind) => counts.find((each) => each.kind === kind) ?? { kind, open: 0, mine: 0 },
  );
  return { now: caller.now.toISOString(), kinds };
}
