import { and, desc, eq, inArray, or } from 'drizzle-orm';
import type { AuditEntry } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { auditEntries as entries, type Database } from '#server/platform/index.ts';
import { policies } from '#server/policies/index.ts';
import { proposals } from '#server/quotes/index.ts';

/** Newest first. It follows a quote that was made before the customer had an account. */
export async function auditTrailOf(
  db: Database,
  { brand, ownerId }: Caller,
): Promise<AuditEntry[]> {
  const held = await db
    .select({ id: policies.policyId, name: policies.policyNumber, from: policies.proposalCode })
    .from(policies)
    .where(eq(policies.userId, ownerId));
  const bought = held.map(({ from }) => from);
  const quoted = await db
    .select({ id: proposals.proposalCode, name: proposals.externalReference })
    .from(proposals)
    .where(or(eq(proposals.ownerId, ownerId), inArray(proposals.proposalCode, bought)));
  const names = new Map([...held, ...quoted].map(({ id, name }) => [id, name]));
  const isTheirs = or(
    eq(entries.customerId, ownerId),
    inArray(entries.subjectId, [...names.keys()]),
  );
  const rows = await db
    .select()
    .from(entries)
    .where(and(eq(entries.brand, brand.id), isTheirs))
    .orderBy(desc(entries.number));
  return rows.map(({ number, at, adminId, adminEmail, action, subjectId, changes }) => ({
    number,
    at: at.toISOString(),
    adminId,
    adminEmail,
    action,
    subject: names.get(subjectId ?? ''),
    changes,
  }));
}
