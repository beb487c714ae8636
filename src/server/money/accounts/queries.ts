import { randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { found, placeholder, prepared, type Database } from '#server/platform/index.ts';
import type { OpenProposal } from '#server/quotes/index.ts';
import { customerAccounts, type AccountRow } from './tables.ts';

export async function accountFor(
  db: Database,
  proposalCode: string,
): Promise<AccountRow | undefined> {
  const [account] = await db
    .select()
    .from(customerAccounts)
    .where(eq(customerAccounts.proposalCode, proposalCode));
  return account;
}

export async function findAccount(db: Database, accountId: string): Promise<AccountRow> {
  const [account] = await db
    .select()
    .from(customerAccounts)
    .where(eq(customerAccounts.accountId, accountId));
  return found(account, 'account');
}

export async function ownAccount(
  db: Database,
  userId: string,
  accountId: string,
): Promise<AccountRow> {
  const account = await findAccount(db, accountId);
  return found(account.userId === userId ? account : undefined, 'account');
}

const lockRow = prepared((db) =>
  db
    .select()
    .from(customerAccounts)
    .where(eq(customerAccounts.accountId, placeholder('accountId', customerAccounts.accountId)))
    .for('no key update'),
);

/** Whatever changes an account's money holds it first, though after any policy or proposal. */
export async function lockAccount(tx: Database, accountId: string): Promise<AccountRow> {
  const [account] = await lockRow(tx, { accountId });
  return found(account, 'account');
}

export function accountsOf(
  db: Database,
  userId: string,
  policyNumber?: string,
): Promise<AccountRow[]> {
  const ofPolicy = policyNumber ? eq(customerAccounts.accountCode, policyNumber) : undefined;
  return db
    .select()
    .from(customerAccounts)
    .where(and(eq(customerAccounts.userId, userId), ofPolicy))
    .orderBy(customerAccounts.createdAt);
}

export async function insertAccount(
  tx: Database,
  { row, product }: OpenProposal,
  now: Date,
): Promise<AccountRow> {
  const [account] = await tx
    .insert(customerAccounts)
    .values({
      accountId: randomUUID(),
      brand: row.brand,
      accountCode: sql`${product.definition.settings.policyNumberPrefix}::text || nextval('policy_numbers')`,
      proposalCode: row.proposalCode,
      status: 'ACTIVE',
      createdAt: now,
    })
    .returning();
  return found(account, 'account');
}

export async function updateAccount(
  tx: Database,
  accountId: string,
  values: Partial<AccountRow>,
): Promise<void> {
  await tx.update(customerAccounts).set(values).where(eq(customerAccounts.accountId, accountId));
}
