import { eq } from 'drizzle-orm';
import { brandOf, found, openWork, type Database, type Services } from '#server/platform/index.ts';
import { findAccount } from '../accounts/queries.ts';
import { cardAttempts } from '../card-attempts/tables.ts';
import type { RefundRow } from './tables.ts';

/** Money that bought nothing has no account, and is known by the visit to the card page. */
async function holderOf(
  db: Database,
  { id, accountId }: RefundRow,
): Promise<{ brand: string; ownerId?: string }> {
  if (accountId) return findAccount(db, accountId);
  const reference = id.replace(/-refund.*/, '');
  const [attempt] = await db
    .select()
    .from(cardAttempts)
    .where(eq(cardAttempts.reference, reference));
  return found(attempt, 'card payment');
}

export async function openStuckRefund(
  services: Services,
  tx: Database,
  refund: RefundRow,
  now: Date,
): Promise<void> {
  const { id: subjectId, accountId, amount } = refund;
  const holder = await holderOf(tx, refund);
  const about = { subjectId, accountId, amount, customerId: holder.ownerId };
  const brand = brandOf(services, holder);
  await openWork(services, tx, { brand, now }, { kind: 'refund-stuck', ...about });
}
