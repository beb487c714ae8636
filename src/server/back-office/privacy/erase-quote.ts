import { and, eq, notExists } from 'drizzle-orm';
import { findUser } from '#server/identity/users/users.ts';
import { customerAccounts, ledgerTransactions } from '#server/money/accounts/tables.ts';
import { mandateFlows, paymentMethods } from '#server/money/payments/tables.ts';
import type { Database } from '#server/platform/db/database.ts';
import { defineDeadline, setDeadline } from '#server/platform/deadlines/deadline.ts';
import { backBookEntries } from '#server/quotes/back-books/tables.ts';
import { deleteRow, lockAnyRow } from '#server/quotes/proposals/queries.ts';
import { proposals, type ProposalRow } from '#server/quotes/proposals/tables.ts';
import { withdrawOffer } from '#server/quotes/upgrades/offer.ts';
import { cardAttempts } from '#server/sales/checkout/tables.ts';
import { shelveAttempts } from '#server/sales/checkout/watch.ts';
import { erasureKind, keptUntil } from './retention.ts';

async function hasLedger(tx: Database, proposalCode: string): Promise<boolean> {
  const posted = await tx
    .select({ key: ledgerTransactions.key })
    .from(ledgerTransactions)
    .innerJoin(customerAccounts, eq(customerAccounts.accountId, ledgerTransactions.accountId))
    .where(eq(customerAccounts.proposalCode, proposalCode))
    .limit(1);
  return posted.length > 0;
}

/** A visitor has no account, so their bank details go with their last quote. */
async function forgetVisitor(tx: Database, { brand, ownerId }: ProposalRow): Promise<void> {
  if (await findUser(tx, brand, ownerId)) return;
  const owned = and(eq(proposals.brand, brand), eq(proposals.ownerId, ownerId));
  if ((await tx.$count(proposals, owned)) > 0) return;
  const paysAnAccount = tx
    .select()
    .from(customerAccounts)
    .where(eq(customerAccounts.paymentMethodId, paymentMethods.id));
  await tx
    .delete(paymentMethods)
    .where(and(eq(paymentMethods.ownerId, ownerId), notExists(paysAnAccount)));
  await tx.delete(mandateFlows).where(eq(mandateFlows.ownerId, ownerId));
}

export const quoteErased = defineDeadline(
  erasureKind,
  async (services, tx, { subjectId, visit }) => {
    const row = await lockAnyRow(tx, subjectId);
    if (!row || row.state.policy || (await hasLedger(tx, subjectId))) return;
    const lookAgain = (dueAt: Date): Promise<void> =>
      setDeadline(tx, { kind: erasureKind }, { brand: row.brand, subjectId, dueAt });

    const until = keptUntil(visit.brand, row);
    if (until > visit.now) return lookAgain(until);

    const ofQuote = eq(cardAttempts.subjectId, subjectId);
    const attempts = await tx.select().from(cardAttempts).where(ofQuote);
    if (attempts.some(({ status }) => status === 'OPEN' || status === 'SHELVED')) {
      // Money may still arrive for it.
      await shelveAttempts(services, tx, subjectId);
      return lookAgain(new Date(visit.now.getTime() + 86_400_000));
    }
    await tx.delete(cardAttempts).where(and(ofQuote, eq(cardAttempts.status, 'EXPIRED')));
    await tx.delete(backBookEntries).where(eq(backBookEntries.proposalCode, subjectId));
    await withdrawOffer(tx, row);
    await deleteRow(tx, row);
    await forgetVisitor(tx, row);
  },
);
