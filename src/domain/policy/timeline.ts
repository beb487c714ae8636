// Versions are numbered as they were made, which is not always the order in which they hold.
import type { Term } from './policy.ts';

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
