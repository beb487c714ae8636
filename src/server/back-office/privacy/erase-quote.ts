import { and, eq, notExists } from 'drizzle-orm';
import { findUser } from '#server/identity/index.ts';
import {
  cardAttempts,
  closeCardPages,
  customerAccounts,
  ledgerTransactions,
  mandateFlows,
  paymentMethods,
} from '#server/money/index.ts';
import { defineDeadline, sentMails, setDeadline, type Database } from '#server/platform/index.ts';
import {
  backBookEntries,
  deleteProposalRow,
  erasureKind,
  keptUntil,
  lockAnyProposal,
  ownsQuote,
  withdrawOffer,
  type ProposalRow,
} from '#server/quotes/index.ts';
import { blankAudit } from './delete-rows.ts';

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
  if (await ownsQuote(tx, brand, ownerId)) return;
  const paysAnAccount = tx
    .select()
    .from(customerAccounts)
    .where(eq(customerAccounts.paymentMethodId, paymentMethods.id));
  await tx
    .delete(paymentMethods)
    .where(and(eq(paymentMethods.ownerId, ownerId), notExists(paysAnAccount)));
  await tx.delete(mandateFlows).where(eq(mandateFlows.ownerId, ownerId));
  await tx.delete(sentMails).where(eq(sentMails.customerId, ownerId));
  await blankAudit(tx, [ownerId]);
}

export const quoteErased = defineDeadline(
  erasureKind,
  async (services, tx, { subjectId, visit }) => {
    const row = await lockAnyProposal(tx, subjectId);
    if (!row || row.state.policy || (await hasLedger(tx, subjectId))) return;
    const lookAgain = (dueAt: Date): Promise<void> =>
      setDeadline(tx, { kind: erasureKind }, { brand: row.brand, subjectId, dueAt });

    const until = keptUntil(visit.brand, row);
    if (until > visit.now) return lookAgain(until);

    const ofQuote = eq(cardAttempts.subjectId, subjectId);
    const attempts = await tx.select().from(cardAttempts).where(ofQuote);
    if (attempts.some(({ status }) => status === 'OPEN' || status === 'SHELVED')) {
      // Money may still arrive for it.
      await closeCardPages(services, tx, subjectId);
      return lookAgain(new Date(visit.now.getTime() + 86_400_000));
    }
    await tx.delete(cardAttempts).where(and(ofQuote, eq(cardAttempts.status, 'EXPIRED')));
    await tx.delete(backBookEntries).where(eq(backBookEntries.proposalCode, subjectId));
    await withdrawOffer(tx, row);
    await deleteProposalRow(tx, row);
    await blankAudit(tx, [subjectId]);
    await forgetVisitor(tx, row);
  },
);
