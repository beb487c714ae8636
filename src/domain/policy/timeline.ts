// Versions are numbered as they were made, which is not always the order in which they hold.
import type { PolicyLife, Term } from './policy.ts';

interface Dated {
  effectiveAt: Date;
}

/** The versions that still stand, in date order. Each replaces whatever was dated with it or later. */
export function timelineOf<Version extends Dated>(
  { inceptedAt }: Term,
  versions: readonly Version[],
): Version[] {
  const startOf = ({ effectiveAt }: Dated): number => Math.max(+effectiveAt, +inceptedAt);
  return versions.filter((version, index) =>
    versions.slice(index + 1).every((newer) => startOf(newer) > startOf(version)),
  );
}

/** The version that holds at an instant, and then each that follows. The first holds until it starts. */
export function timelineFrom<Version extends Dated>(
  timeline: readonly Version[],
  instant: Date,
): Version[] {
  const holding = timeline.findLastIndex(({ effectiveAt }) => effectiveAt <= instant);
  return timeline.slice(Math.max(0, holding));
}

export interface CoverPeriod<Version> {
  version: Version;
  from: Date;
  /** The first instant after it. */
  until: Date;
}

/** The cover, shared among the versions with no gap or overlap. A cancellation's version has none. */
export function coverPeriodsOf<Version extends Dated>(
  policy: PolicyLife,
  versions: readonly Version[],
): CoverPeriod<Version>[] {
  const { inceptedAt, expiredAt, terminatedAt, ending } = policy;
  if (ending === 'NTU' || ending === 'VOIDED') return [];
  const end = terminatedAt ?? expiredAt;
  const inTime = versions.filter(({ effectiveAt }, index) => index === 0 || effectiveAt < end);
  return timelineOf(policy, inTime).map((version, index, timeline) => ({
    version,
    from: index === 0 ? inceptedAt : version.effectiveAt,
    until: timeline[index + 1]?.effectiveAt ?? end,
  }));
}

/** The period that holds at an instant, or else the nearest. */
export function periodAt<Version>(
  periods: readonly CoverPeriod<Version>[],
  instant: Date,
): CoverPeriod<Version> | undefined {
  return periods.findLast(({ from }) => from <= instant) ?? periods[0];
}
