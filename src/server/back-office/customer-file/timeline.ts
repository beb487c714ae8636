// What staff did comes from the audit trail. The rest is read from the records themselves.
import { and, eq, inArray, or } from 'drizzle-orm';
import { movesMoney } from '#domain/ledger/postings.ts';
import { describeClaimType } from '#domain/renewal/claim-types.ts';
import { formatPence } from '#foundation/format.ts';
import type { AuditEntry, TimelineEvent } from '#schemas/generated/api.ts';
import { historyOf } from '#server/adjustments/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { entriesOf, paymentsOf } from '#server/money/index.ts';
import { changesBetween, sentMails, type Database, type Services } from '#server/platform/index.ts';
import { claims, findPolicies, uploads, type OpenPolicy } from '#server/policies/index.ts';
import { proposals, sidesOf } from '#server/quotes/index.ts';
import { auditTrailOf } from '../admin/audit-trail.ts';

type Actor = TimelineEvent['by'];

function event(by: Actor, action: string, at: Date, more: Partial<TimelineEvent>): TimelineEvent {
  return { by, action, at: at.toISOString(), changes: [], ...more };
}

function staffEvent({ at, action, adminEmail, subject, changes }: AuditEntry): TimelineEvent {
  const told = { by: 'STAFF', at, action, adminEmail, subject } as const;
  const note = action === 'noteAdded' && changes[0]?.after;
  return typeof note === 'string' ? { ...told, detail: note, changes: [] } : { ...told, changes };
}

async function quoteEvents(
  db: Database,
  { brand, ownerId }: Caller,
  terms: readonly OpenPolicy[],
): Promise<TimelineEvent[]> {
  const bought = terms.map(({ policy }) => policy.proposalCode);
  const isTheirs = or(eq(proposals.ownerId, ownerId), inArray(proposals.proposalCode, bought));
  const rows = await db
    .select()
    .from(proposals)
    .where(and(eq(proposals.brand, brand.id), isTheirs));
  return rows.map(({ createdAt, externalReference: subject, sourcePolicyId, partner }) => {
    const renewed = terms.find(({ policy }) => policy.policyId === sourcePolicyId);
    if (renewed)
      return event('SYSTEM', 'renewalOffered', createdAt, { subject: renewed.policy.policyNumber });
    return partner
      ? event('SYSTEM', 'quoteFromPartner', createdAt, { subject, detail: partner })
      : event('CUSTOMER', 'quoteStarted', createdAt, { subject });
  });
}

async function termEvents(
  services: Services,
  caller: Caller,
  open: OpenPolicy,
  trail: readonly AuditEntry[],
): Promise<TimelineEvent[]> {
  const { policyId, policyNumber: subject, sourcePolicyId } = open.policy;
  const history = await historyOf(services, open, caller);
  const versions = history.toReversed().flatMap(({ type, by, recordedAt, differences, reason }) => {
    const at = new Date(recordedAt);
    if (type === 'NEW' && sourcePolicyId)
      return [event('SYSTEM', 'policyRenewed', at, { subject })];
    if (type === 'RERATED') return [];
    const action = {
      NEW: 'policyBought',
      MTA: 'policyChanged',
      SDA: 'policyChanged',
      CAN: 'policyCancelled',
    }[type];
    // We cancel for arrears, which the history puts down to staff and the trail to nobody.
    const isInTrail = trail.some((entry) => entry.action === action && entry.subject === subject);
    if (by === 'STAFF' && isInTrail) return [];
    const { before, after } = sidesOf(differences);
    const changes = changesBetween(before, after);
    return [
      event(by === 'STAFF' ? 'SYSTEM' : 'CUSTOMER', action, at, {
        subject,
        changes,
        detail: reason,
      }),
    ];
  });

  const recordedByStaff = trail
    .filter(({ action }) => action === 'claimRecorded')
    .flatMap(({ changes }) => changes.map(({ after }) => after));
  const reported = (await services.db.select().from(claims).where(eq(claims.policyId, policyId)))
    .filter(({ claimReference }) => !recordedByStaff.includes(claimReference))
    .map(({ createdAt, claimReference, claimType }) => {
      const detail = `${claimReference} · ${describeClaimType(open.product, claimType, caller)}`;
      return event('CUSTOMER', 'claimReported', createdAt, { subject, detail });
    });

  const files = await services.db
    .select({ at: uploads.committedAt, detail: uploads.fileName })
    .from(uploads)
    .where(eq(uploads.policyId, policyId));
  const sent = files.flatMap(({ at, detail }) =>
    at ? [event('SYSTEM', 'fileReceived', at, { subject, detail })] : [],
  );
  return [...versions, ...reported, ...sent];
}

async function moneyEvents(
  db: Database,
  { policy, product }: OpenPolicy,
): Promise<TimelineEvent[]> {
  const { accountId, policyNumber: subject } = policy;
  const ofAmount = (action: string, at: Date, pence: number): TimelineEvent =>
    event('SYSTEM', action, at, {
      subject,
      detail: formatPence(Math.abs(pence), product.definition.formats),
    });
  const moved = (await entriesOf(db, accountId)).filter(({ type }) => movesMoney(type));
  const failed = (await paymentsOf(db, accountId)).filter(
    ({ id, status, isWithdrawn }) =>
      status === 'FAILED' && !isWithdrawn && moved.every(({ paymentId }) => paymentId !== id),
  );
  return [
    ...moved.map(({ type, effectiveAt, amount }) => ofAmount(type, effectiveAt, amount)),
    ...failed.map(({ createdAt, amount }) => ofAmount('paymentFailed', createdAt, amount)),
  ];
}

async function mailEvents(db: Database, { ownerId }: Caller): Promise<TimelineEvent[]> {
  const mails = await db.select().from(sentMails).where(eq(sentMails.customerId, ownerId));
  return mails.map(({ queuedAt, subject }) =>
    event('SYSTEM', 'mailSent', queuedAt, { detail: subject }),
  );
}

/** Newest first. Of what happened at one moment, the cause comes below its effects. */
export async function timelineOf(services: Services, caller: Caller): Promise<TimelineEvent[]> {
  const { db } = services;
  const trail = (await auditTrailOf(db, caller)).toReversed();
  const terms = await findPolicies(services, caller, {});
  const quoted = (await quoteEvents(db, caller, terms)).filter(({ action, subject }) =>
    trail.every((entry) => entry.action !== action || entry.subject !== subject),
  );
  const events = [
    ...quoted,
    ...trail.filter(({ action }) => action !== 'impersonated').map(staffEvent),
  ];
  for (const term of terms) {
    events.push(...(await termEvents(services, caller, term, trail)));
    // Every term of a policy has the one account.
    if (!term.policy.sourcePolicyId) events.push(...(await moneyEvents(db, term)));
  }
  events.push(...(await mailEvents(db, caller)));
  return events.toSorted((one, other) => Date.parse(one.at) - Date.parse(other.at)).toReversed();
}
