import type { SandboxSample } from '#schemas/generated/api.ts';

export interface SampleApplicant {
  /** Which of the reports asked for are not clear. */
  fails?: (reports: readonly string[]) => readonly string[];
  /** How many reads find the check still in progress. */
  pendingReads?: number;
  isDown?: true;
}

/** By last name. Everyone else is clear. */
const applicants: (SandboxSample & SampleApplicant)[] = [
  { value: 'Unmatched', note: 'identityNotMatched', fails: () => ['identity_enhanced'] },
  {
    value: 'Watchlisted',
    note: 'onOneWatchlist',
    fails: (reports) => reports.filter((name) => name.startsWith('watchlist')).slice(0, 1),
  },
  { value: 'Flagged', note: 'failsEveryReport', fails: (reports) => reports },
  { value: 'Pending', note: 'checkPending', pendingReads: 1 },
  { value: 'Unavailable', note: 'serviceDown', isDown: true },
];

export const sampleLastNames: SandboxSample[] = applicants.map(({ value, note }) => ({
  value,
  note,
}));

export function findSampleApplicant(lastName: string): SampleApplicant {
  return applicants.find(({ value }) => value.toLowerCase() === lastName.toLowerCase()) ?? {};
}
