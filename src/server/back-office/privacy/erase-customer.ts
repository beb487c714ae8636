import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { addDays } from '#foundation/calendar.ts';
import { isRecord } from '#foundation/data.ts';
import { startOfDay } from '#foundation/zone.ts';
import type { Erasure } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import {
  endSignIns,
  findUser,
  foldCase,
  signInCodes,
  updateUser,
  type User,
} from '#server/identity/index.ts';
import {
  ApiProblem,
  defineDeadline,
  keyedWrites,
  recordAudit,
  setDeadline,
  type Actor,
  type Database,
  type Visit,
} from '#server/platform/index.ts';
import { feedback, policies, policyErasureKind } from '#server/policies/index.ts';
import { campaignVisits, ownsQuote, proposals } from '#server/quotes/index.ts';
import type { Subject } from './customer-data.ts';
import { deleteMailTo, deleteRows } from './delete-rows.ts';
import { heldPolicy, holdingsOf, presentHoldings, type Holding } from './held-records.ts';

async function ownersOf(tx: Database, ids: string[]): Promise<string[]> {
  const rows = await tx
    .selectDistinct({ id: proposals.ownerId })
    .from(proposals)
    .where(inArray(proposals.proposalCode, ids));
  return rows.map(({ id }) => id);
}

/** A visitor is only the owner of some quotes, and goes with the last of them. */
async function eraseRecords(tx: Database, brand: string, ids: string[]): Promise<void> {
  const owners = await ownersOf(tx, ids);
  await deleteRows(tx, ids);
  for (const id of owners) {
    if (!(await findUser(tx, brand, id)) && !(await ownsQuote(tx, brand, id)))
      await deleteRows(tx, [id]);
  }
}

async function forgetAddress(tx: Database, brand: string, email: string): Promise<void> {
  await tx
    .delete(signInCodes)
    .where(and(eq(signInCodes.brand, brand), eq(foldCase(signInCodes.email), foldCase(email))));
  await deleteMailTo(tx, brand, email);
}

async function eraseUser(tx: Database, { brand, id, email }: User): Promise<void> {
  await endSignIns(tx, brand, id);
  await deleteRows(tx, [id]);
  await forgetAddress(tx, brand, email);
}

/** Every yes becomes a no, because with no answer a brand's default might be taken for consent. */
function withoutConsent(settings: Answers): Answers {
  const refusals = Object.entries(settings).flatMap(([name, value]): [string, unknown][] => {
    if (isRecord(value)) return [[name, withoutConsent(value)]];
    return typeof value === 'boolean' ? [[name, false]] : [];
  });
  return Object.fromEntries(refusals);
}

/** What is no part of the records that must stay. */
async function trimUser(tx: Database, user: User, kept: readonly Holding[]): Promise<void> {
  const ids = kept.flatMap((holding) => holding.ids);
  const owners = [user.id, ...(await ownersOf(tx, ids))];
  await tx.delete(feedback).where(inArray(feedback.ownerId, owners));
  await tx.delete(campaignVisits).where(inArray(campaignVisits.proposalCode, ids));
  // The key stays, so that a repeat of its request still does nothing.
  await tx
    .update(keyedWrites)
    .set({ body: null, replyBy: new Date() })
    .where(and(inArray(keyedWrites.ownerId, owners), isNotNull(keyedWrites.body)));
  const isInUse = kept.some(({ keptFor }) => keptFor !== 'law' && keptFor !== 'records');
  await updateUser(tx, user, {
    settings: withoutConsent(user.settings),
    phone: isInUse ? user.phone : null,
  });
  if (!isInUse) await endSignIns(tx, user.brand, user.id);
}

/** Erases what may go. `revision` is that of the list that was agreed to. */
export async function eraseCustomer(
  tx: Database,
  actor: Visit & Pick<Actor, 'admin'>,
  subject: Subject,
  revision: string,
): Promise<Erasure> {
  const { brand, customerId, email } = subject;
  const holdings = await holdingsOf(tx, actor, subject);
  const erasure = presentHoldings(holdings);
  if (erasure.revision !== revision) {
    throw new ApiProblem(409, 'records-changed', actor.translate('customerFile.erase.changed'));
  }
  const kept = holdings.filter(({ keptFor }) => keptFor);
  const going = holdings.filter(({ kind, keptFor }) => kind !== 'account' && !keptFor);
  await eraseRecords(
    tx,
    brand,
    going.flatMap(({ ids }) => ids),
  );
  const user = await findUser(tx, brand, customerId ?? '');
  if (user) await (kept.length > 0 ? trimUser(tx, user, kept) : eraseUser(tx, user));
  else if (email && kept.length === 0) await forgetAddress(tx, brand, email);
  await recordAudit(tx, { ...actor, ownerId: customerId ?? '' }, { action: 'dataErased' });
  return erasure;
}

/** The wait before another look at a policy that has no day yet, as when it is still in force. */
const daysBetweenLooks = 90;

export const policyErased = defineDeadline(
  policyErasureKind,
  async (_services, tx, { subjectId, visit }) => {
    const [policy] = await tx.select().from(policies).where(eq(policies.policyId, subjectId));
    if (!policy) return;
    const { brand, userId: customerId, accountId } = policy;
    const { ids, keptFor, until } = await heldPolicy(tx, visit, accountId);
    if (keptFor) {
      const day = until ?? addDays(visit.today, daysBetweenLooks);
      const dueAt = startOfDay(day, visit.brand.settings.formats.timeZone);
      return setDeadline(tx, { kind: policyErasureKind }, { brand, subjectId, dueAt });
    }
    await eraseRecords(tx, brand, ids);
    const [first, ...others] = await holdingsOf(tx, visit, { brand, customerId });
    const user = await findUser(tx, brand, customerId);
    if (user && others.length === 0 && !first?.keptFor) await eraseUser(tx, user);
  },
);
