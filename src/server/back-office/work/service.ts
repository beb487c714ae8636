import { and, eq, isNull } from 'drizzle-orm';
import type {
  WorkCase,
  WorkDecision,
  WorkHolder,
  WorkItem,
  WorkKind,
} from '#schemas/generated/api.ts';
import { findUser, type Caller } from '#server/identity/index.ts';
import {
  alreadyDecided,
  ApiProblem,
  decideWork,
  lockOpenWork,
  recordAudit,
  workItems,
  workTaken,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { failedCheck } from './checks.ts';
import { coverInDoubt, renewalToCorrect } from './cover.ts';
import { sentDocument } from './documents.ts';
import { endpointDown } from './endpoints.ts';
import type { Handler } from './handler.ts';
import { failedJob, refusedMail } from './jobs.ts';
import { disputedPayment, stuckPayment, stuckRefund, toNote } from './money.ts';
import { findWork } from './queue.ts';

/** A referral has a decision of its own shape, and so routes of its own. */
const referral: Handler = async () => ({ outcomes: [] });

const handlers: Record<WorkKind, Handler> = {
  'quote-referred': referral,
  'change-referred': referral,
  'renewal-referred': referral,
  'cover-in-doubt': coverInDoubt,
  'renewal-to-correct': renewalToCorrect,
  'check-to-review': failedCheck,
  'document-to-review': sentDocument,
  'refund-stuck': stuckRefund,
  'refund-forgiven': toNote,
  'payment-stuck': stuckPayment,
  'payment-disputed': disputedPayment,
  'wrong-payer': toNote,
  'mail-refused': refusedMail,
  'job-stuck': failedJob,
  'endpoint-down': endpointDown,
};

async function actingOn(
  { db }: Services,
  admin: Caller,
  { customerId }: WorkItem,
): Promise<Caller> {
  if (!customerId) return admin;
  if (customerId === admin.ownerId)
    throw new ApiProblem(403, 'own-case', admin.translate('desk.refusals.ownCase'));
  const user = await findUser(db, admin.brand.id, customerId);
  return { ...admin, ownerId: customerId, user, viewer: { ...admin.viewer, anonymous: !user } };
}

function audit(
  tx: Database,
  caller: Caller,
  item: WorkItem,
  action: string,
  more?: object,
): Promise<void> {
  const subjectId = item.policyId ?? item.proposalCode;
  const after = { item: caller.translate(`desk.kinds.${item.kind}.title`), ...more };
  return recordAudit(tx, caller, { action, subjectId, after });
}

export async function readCase(
  services: Services,
  admin: Caller,
  itemId: string,
): Promise<WorkCase> {
  const { item, row } = await findWork(services, admin, itemId);
  if (row.closedAt || item.customerId === admin.ownerId)
    return { item, outcomes: [], facts: [], files: [] };
  const caller = await actingOn(services, admin, item);
  const {
    outcomes,
    facts = [],
    files = [],
    owed,
  } = await services.db.transaction((db) => handlers[row.kind]({ services, db, caller, row }));
  return { item, outcomes, facts, files, owed };
}

export async function holdWork(
  services: Services,
  admin: Caller,
  itemId: string,
  { taken, from }: WorkHolder,
): Promise<WorkItem> {
  const { item } = await findWork(services, admin, itemId);
  const caller = await actingOn(services, admin, item);
  const takenBy = taken ? admin.admin?.email : undefined;
  await services.db.transaction(async (tx) => {
    const isThis = and(eq(workItems.itemId, itemId), isNull(workItems.closedAt));
    const [row] = await tx.select().from(workItems).where(isThis).for('update');
    if (!row) throw alreadyDecided();
    if ((row.takenBy ?? undefined) === takenBy) return;
    if (row.takenBy && row.takenBy !== admin.admin?.email && row.takenBy !== from)
      throw workTaken(row.takenBy);
    await tx
      .update(workItems)
      .set({ takenBy: takenBy ?? null })
      .where(isThis);
    await audit(tx, caller, item, taken ? 'workTaken' : 'workGivenBack');
  });
  return { ...item, takenBy };
}

export async function decideCase(
  services: Services,
  admin: Caller,
  itemId: string,
  decision: WorkDecision,
): Promise<WorkCase> {
  const { item, row } = await findWork(services, admin, itemId);
  if (row.closedAt) throw alreadyDecided();
  const caller = await actingOn(services, admin, item);
  const { outcome, note } = decision;
  await services.db.transaction(async (db) => {
    const reading = await handlers[row.kind]({ services, db, caller, row });
    const held = await lockOpenWork(db, caller, row);
    // Since it was read, it may have been closed and opened again, or have gained a mail.
    if (held.itemId !== itemId) throw alreadyDecided();
    if (!reading.outcomes.includes(outcome) || held.jobs.length !== row.jobs.length)
      throw new ApiProblem(
        409,
        'outcome-not-offered',
        `As it stands, it can be: ${reading.outcomes.join(', ')}.`,
      );
    if (!reading.staysOpenOn?.includes(outcome)) await decideWork(db, caller, row, decision);
    await reading.decide?.(decision);
    const words = caller.translate(`desk.outcomes.${outcome}`);
    await audit(db, caller, item, 'workDecided', { outcome: words, note: note.trim() });
  });
  return readCase(services, admin, itemId);
}
