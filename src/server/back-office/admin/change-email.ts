// For a customer who cannot be sent a code: their mailbox is lost, or was mistyped at purchase.
import { eq } from 'drizzle-orm';
import type { Customer, StaffEmailChange } from '#schemas/generated/api.ts';
import { userOf, type Caller } from '#server/identity/auth/access.ts';
import { endSignIns } from '#server/identity/auth/built-in/sign-ins.ts';
import {
  readNewEmail,
  refuseEmailChange,
  tellOldAddress,
} from '#server/identity/users/email-change.ts';
import { identities, users, type User } from '#server/identity/users/tables.ts';
import { findUserByEmail, updateUser } from '#server/identity/users/users.ts';
import { customerAccounts } from '#server/money/accounts/tables.ts';
import { mandateFlows, paymentMethods } from '#server/money/payments/tables.ts';
import { recordAudit } from '#server/platform/audit/record.ts';
import type { Database } from '#server/platform/db/database.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import type { Services } from '#server/platform/services.ts';
import { feedback } from '#server/policies/feedback/tables.ts';
import { policies } from '#server/policies/tables.ts';
import { proposals } from '#server/quotes/proposals/tables.ts';
import { cardAttempts } from '#server/sales/checkout/tables.ts';
import { describeCustomer } from './customer.ts';

async function mergeUser(tx: Database, from: User, into: User): Promise<void> {
  for (const table of [customerAccounts, policies, identities]) {
    await tx.update(table).set({ userId: into.id }).where(eq(table.userId, from.id));
  }
  for (const table of [proposals, cardAttempts, paymentMethods, mandateFlows, feedback]) {
    await tx.update(table).set({ ownerId: into.id }).where(eq(table.ownerId, from.id));
  }
  await tx.delete(users).where(eq(users.id, from.id));
}

/**
 * Someone whose address was mistyped has often signed in with the right one, and so has two
 * accounts. They become one, unless both have been in real use.
 */
async function moveTo(tx: Database, caller: Caller, user: User, email: string): Promise<User> {
  const found = await findUserByEmail(tx, user.brand, email);
  const other = found?.id === user.id ? undefined : found;
  // Permissions go with an account, and must not be had by changing whose it is.
  if (user.permissions.length > 0 || other?.permissions.length) refuseEmailChange(caller, 'staff');
  await endSignIns(tx, user.brand, user.id);
  await tx.delete(identities).where(eq(identities.userId, user.id));
  if (other && (await tx.$count(policies, eq(policies.userId, other.id))) > 0) {
    if (user.hasSignedIn) refuseEmailChange(caller, 'bothInUse');
    await mergeUser(tx, user, other);
    return other;
  }
  if (other) await mergeUser(tx, other, user);
  return updateUser(tx, user, { email, hasSignedIn: other?.hasSignedIn ?? false });
}

/** Whoever has the old mailbox is signed out. It gives the customer, whose id may now be another. */
export async function changeCustomersEmail(
  services: Services,
  caller: Caller,
  request: StaffEmailChange,
): Promise<Customer> {
  const before = userOf(caller);
  const email = readNewEmail(caller, request.email);
  const note = request.note.trim() || refuseEmailChange(caller, 'noNote');
  const changed = await services.db.transaction(async (tx): Promise<Caller> => {
    await tellOldAddress(services, tx, caller);
    const user = await moveTo(tx, caller, before, email);
    const moved = { ...caller, ownerId: user.id, user };
    await recordAudit(tx, moved, {
      action: 'emailChanged',
      before: { email: before.email },
      after: { email: user.email, note },
    });
    const mail = { to: user.email, template: 'email-changed', data: { isNew: true } } as const;
    await queueMail(services, tx, moved, mail);
    return moved;
  });
  return describeCustomer(services, changed);
}
