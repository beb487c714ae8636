// For a customer who cannot be sent a code: their mailbox is lost, or was mistyped at purchase.
import { eq } from 'drizzle-orm';
import type { Customer, StaffEmailChange } from '#schemas/generated/api.ts';
import {
  endSignIns,
  findUserByEmail,
  identities,
  queueMail,
  readNewEmail,
  refuseEmailChange,
  tellOldAddress,
  updateUser,
  userOf,
  users,
  type Caller,
  type User,
} from '#server/identity/index.ts';
import {
  cardAttempts,
  customerAccounts,
  mandateFlows,
  paymentMethods,
} from '#server/money/index.ts';
import { recordAudit, sentMails, type Database, type Services } from '#server/platform/index.ts';
import { feedback, policies } from '#server/policies/index.ts';
import { moveGrants, proposals } from '#server/quotes/index.ts';
import { describeCustomer } from './customer.ts';

async function mergeUser(tx: Database, from: User, into: User): Promise<void> {
  for (const table of [customerAccounts, policies, identities]) {
    await tx.update(table).set({ userId: into.id }).where(eq(table.userId, from.id));
  }
  for (const table of [proposals, cardAttempts, paymentMethods, mandateFlows, feedback]) {
    await tx.update(table).set({ ownerId: into.id }).where(eq(table.ownerId, from.id));
  }
  await tx.update(sentMails).set({ customerId: into.id }).where(eq(sentMails.customerId, from.id));
  // A visitor's policy reaches its upgrade through one of these.
  await moveGrants(tx, from.id, into.id);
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
