// Which documents are in force on a day. Each period of cover has one set, and the periods never overlap.
import { and, desc, eq } from 'drizzle-orm';
import type { StatedCover } from '#domain/documents/policy-data.ts';
import { coverPeriodsOf, periodAt, type CoverPeriod } from '#domain/policy/timeline.ts';
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import type { DisclosedAnswer } from '#schemas/generated/api.ts';
import { found, type Database, type Visit } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { findVersion, versionDatesOf, type VersionDate } from '../queries.ts';
import type { OpenPolicy } from '../service.ts';
import { readStanding } from '../standing.ts';
import type { PolicyRow, VersionRow } from '../tables.ts';
import { storeEdition } from './issue.ts';
import { disclosureRecords, policyDocuments } from './tables.ts';

type DocumentRow = typeof policyDocuments.$inferSelect;

export async function disclosuresOf(
  db: Database,
  { policyId, number }: VersionRow,
): Promise<DisclosedAnswer[]> {
  const [record] = await db
    .select()
    .from(disclosureRecords)
    .where(and(eq(disclosureRecords.policyId, policyId), eq(disclosureRecords.version, number)));
  return found(record, 'disclosure record').answers;
}

async function latestEdition(
  db: Database,
  { policyId, number }: VersionRow,
): Promise<DocumentRow[]> {
  const rows = await db
    .select()
    .from(policyDocuments)
    .where(and(eq(policyDocuments.policyId, policyId), eq(policyDocuments.version, number)))
    .orderBy(desc(policyDocuments.edition), policyDocuments.position);
  return rows.filter(({ edition }) => edition === rows[0]?.edition);
}

/** For documents that do not record what they state. */
async function coverAsSold(db: Database, policy: PolicyRow): Promise<StatedCover> {
  const [sold] = await db
    .select({ renews: proposals.autoRenewalEnabled })
    .from(proposals)
    .where(eq(proposals.proposalCode, policy.proposalCode));
  return { endsAt: policy.expiredAt.toISOString(), renews: found(sold, 'proposal').renews };
}

/** Issues them again if the policy's end or its renewal is no longer as they say. */
async function currentEdition(
  db: Database,
  visit: Visit,
  open: OpenPolicy,
): Promise<DocumentRow[]> {
  const { policy, version, product } = open;
  const documents = await latestEdition(db, version);
  const [first] = documents;
  if (!first) return documents;
  const { cover } = await readStanding(db, visit, open);
  const stated = first.cover ?? (await coverAsSold(db, policy));
  if (stated.endsAt === cover.endsAt && stated.renews === cover.renews) return documents;

  const { code: language, translate } = visit.brand.language([first.language]);
  const disclosures = await disclosuresOf(db, version);
  const issue = { policy, cover, version, disclosures, issuedAt: visit.now };
  await storeEdition(db, { ...visit, language, translate }, product, issue, first.edition + 1);
  return latestEdition(db, version);
}

/** A day that saw a change has the documents that it ended with. */
function periodOn(
  periods: readonly CoverPeriod<VersionDate>[],
  day: LocalDate,
  timeZone: string,
): CoverPeriod<VersionDate> | undefined {
  const [dawn, next] = [startOfDay(day, timeZone), startOfDay(addDays(day, 1), timeZone)];
  return periods.findLast(({ from, until }) => from < next && until > dawn);
}

/** With no day, those in force now, or else the first or last of the cover. */
export async function documentsInForce(
  db: Database,
  visit: Visit,
  open: OpenPolicy,
  day?: LocalDate,
): Promise<(DocumentRow & Pick<CoverPeriod<VersionDate>, 'from' | 'until'>)[]> {
  const { policy, product } = open;
  const periods = coverPeriodsOf(policy, await versionDatesOf(db, policy.policyId));
  const period = day
    ? periodOn(periods, day, product.definition.formats.timeZone)
    : periodAt(periods, visit.now);
  if (!period) return [];
  const { from, until } = period;
  const version = await findVersion(db, policy.policyId, period.version.number);
  const isReplaced = until <= visit.now && period !== periods.at(-1);
  const documents = await (isReplaced
    ? latestEdition(db, version)
    : currentEdition(db, visit, { ...open, version }));
  return documents.map((document) => ({ ...document, from, until }));
}
