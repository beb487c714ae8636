import { judgeTimeline, type Judged } from '#domain/adjustment/rerate.ts';
import { timelineFrom, timelineOf } from '#domain/policy/timeline.ts';
import type { Situation } from '#domain/product.ts';
import { dateAt } from '#foundation/zone.ts';
import { found, type Database } from '#server/platform/index.ts';
import { versionDatesOf, versionsOf } from './queries.ts';
import type { OpenPolicy } from './service.ts';
import type { PolicyRow, VersionRow } from './tables.ts';

/** The version that holds at an instant, and then each that follows it. */
export async function versionsFrom(
  db: Database,
  policy: PolicyRow,
  instant: Date,
): Promise<[VersionRow, ...VersionRow[]]> {
  const dates = timelineOf(policy, await versionDatesOf(db, policy.policyId));
  const [holding, ...later] = await versionsOf(db, policy.policyId, timelineFrom(dates, instant));
  return [found(holding, 'version'), ...later];
}

/** The versions that stand, in date order, each with the days on which its drivers and car joined. */
export async function judgedVersions(
  db: Database,
  { policy, product }: OpenPolicy,
  situation: Situation,
): Promise<(VersionRow & Judged)[]> {
  const { timeZone } = product.definition.formats;
  const dates = timelineOf(policy, await versionDatesOf(db, policy.policyId));
  const timeline = await versionsOf(db, policy.policyId, dates);
  const dated = timeline.map((each) => ({ ...each, day: dateAt(each.effectiveAt, timeZone) }));
  return judgeTimeline(product, dated, situation);
}

/** The policy with the version in force, which is not its latest while a change or cancellation waits. */
export async function inForce(db: Database, open: OpenPolicy, now: Date): Promise<OpenPolicy> {
  const { policy, version } = open;
  const isWaiting = version.effectiveAt > now && version.effectiveAt > policy.inceptedAt;
  if (!isWaiting) return open;
  const [holding] = await versionsFrom(db, policy, now);
  return { ...open, version: holding };
}
