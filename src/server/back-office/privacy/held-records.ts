// What is held about a person, and why any of it must stay. Each record is locked as it is judged.
import { and, eq, inArray, isNull, ne, or, sql } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import { permissions, workPermissions } from '#domain/permissions.ts';
import { isLive } from '#domain/policy/policy.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Erasure, HeldRecord } from '#schemas/generated/api.ts';
import { users } from '#server/identity/index.ts';
import {
  accountFor,
  balanceOf,
  cardAttempts,
  lockAccount,
  paymentsOf,
  refundsOf,
} from '#server/money/index.ts';
import { found, workItems, type Database, type Visit } from '#server/platform/index.ts';
import { claims, keptUntilAfter, policies } from '#server/policies/index.ts';
import { proposals, type ProposalRow } from '#server/quotes/index.ts';
import { quoteCodes, type Subject } from './customer-data.ts';

export interface Holding extends HeldRecord {
  /** Of its proposals, terms and billing account, or of the person. */
  ids: string[];
}

const moneyWork = Object.entries(workPermissions).flatMap(([kind, permission]) =>
  permission === permissions.settlePayments ? [kind] : [],
);

/** Something is owed either way, is on its way, or waits for staff to settle it. */
async function hasMoneyOpen(tx: Database, ids: string[], accountId?: string): Promise<boolean> {
  const mayBePaid = and(
    inArray(cardAttempts.subjectId, ids),
    inArray(cardAttempts.status, ['OPEN', 'SHELVED']),
  );
  const isAbout = or(inArray(workItems.accountId, ids), inArray(workItems.proposalCode, ids));
  const isUnsettled = and(
    isAbout,
    inArray(sql`${workItems.kind}`, moneyWork),
    isNull(workItems.closedAt),
  );
  if ((await tx.$count(cardAttempts, mayBePaid)) + (await tx.$count(workItems, isUnsettled)) > 0)
    return true;
  if (!accountId) return false;
  await lockAccount(tx, accountId);
  const moving = [...(await paymentsOf(tx, accountId)), ...(await refundsOf(tx, accountId))];
  return (
    moving.some(({ status }) => status === 'PENDING') || (await balanceOf(tx, accountId)) !== 0
  );
}

/** A policy is all the terms that share its account, and goes whole. */
export async function heldPolicy(
  tx: Database,
  { brand, now }: Visit,
  accountId: string,
): Promise<Holding> {
  const terms = await tx
    .select()
    .from(policies)
    .where(eq(policies.accountId, accountId))
    .orderBy(policies.renewalCycle)
    .for('update');
  const last = found(terms.at(-1), 'policy');
  const termIds = terms.map(({ policyId }) => policyId);
  const offers = await tx
    .select({ proposalCode: proposals.proposalCode })
    .from(proposals)
    .where(inArray(proposals.sourcePolicyId, termIds));
  const ids = [
    accountId,
    ...termIds,
    ...[...terms, ...offers].map(({ proposalCode }) => proposalCode),
  ];
  const held = { kind: 'policy', reference: last.policyNumber, ids } as const;
  if (terms.some((term) => isLive(term, now))) return { ...held, keptFor: 'cover' };
  if (await hasMoneyOpen(tx, ids, accountId)) return { ...held, keptFor: 'money' };
  const end = keptUntilAfter(brand, last.terminatedAt ?? last.expiredAt);
  if (end > now)
    return { ...held, keptFor: 'law', until: dateAt(end, brand.settings.formats.timeZone) };
  const isOpen = and(
    inArray(claims.policyId, termIds),
    ne(claims.status, 'SETTLED'),
    isNull(claims.withdrawnAt),
  );
  return (await tx.$count(claims, isOpen)) > 0 ? { ...held, keptFor: 'claim' } : held;
}

async function heldQuote(
  tx: Database,
  { proposalCode, externalReference }: ProposalRow,
): Promise<Holding> {
  const accountId = (await accountFor(tx, proposalCode))?.accountId;
  const ids = accountId ? [proposalCode, accountId] : [proposalCode];
  const keptFor = (await hasMoneyOpen(tx, ids, accountId)) ? 'money' : undefined;
  return { kind: 'quote', reference: externalReference, ids, keptFor };
}

export async function holdingsOf(tx: Database, visit: Visit, subject: Subject): Promise<Holding[]> {
  const { customerId = '' } = subject;
  const quotes = await tx
    .select()
    .from(proposals)
    .where(
      and(
        inArray(proposals.proposalCode, await quoteCodes(tx, subject)),
        isNull(proposals.sourcePolicyId),
      ),
    )
    .orderBy(proposals.createdAt, proposals.proposalCode)
    .for('update');
  const [user] = await tx.select().from(users).where(eq(users.id, customerId)).for('update');
  const firstTerms = await tx
    .select()
    .from(policies)
    .where(and(eq(policies.userId, customerId), isNull(policies.sourcePolicyId)))
    .orderBy(policies.policyNumber);
  const held: Holding[] = [];
  for (const { accountId } of firstTerms) held.push(await heldPolicy(tx, visit, accountId));
  for (const row of quotes.filter(({ state }) => !state.policy))
    held.push(await heldQuote(tx, row));
  if (!user) return held;
  const withRecords = held.some(({ keptFor }) => keptFor) ? 'records' : undefined;
  const keptFor = user.permissions.length > 0 ? 'staff' : withRecords;
  return [...held, { kind: 'account', ids: [user.id], keptFor }];
}

export function presentHoldings(holdings: readonly Holding[]): Erasure {
  const records = holdings.map(({ ids: _ids, ...record }) => record);
  return { revision: contentHash(JSON.stringify(records)), records };
}

/** What an erasure would remove and keep. */
export async function listHeld(tx: Database, visit: Visit, subject: Subject): Promise<Erasure> {
  return presentHoldings(await holdingsOf(tx, visit, subject));
}
