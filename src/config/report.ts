import { isList, isRecord } from '#foundation/data.ts';
import type { Finding } from './findings.ts';

/** What has gone wrong so far in one brand. */
export interface Report {
  findings: Finding[];
  /**
   * The names in whatever had to be set aside as unreadable. Their absence is not reported as
   * well, so that one slip is one finding.
   */
  doubts: Set<string>;
}

export const emptyReport = (): Report => ({ findings: [], doubts: new Set() });

/** Among the doubts when a file gave no clue as to which names it should have held. */
export const anyName = '*any name*';

export function doubt(report: Report, value: unknown): void {
  if (typeof value === 'string') report.doubts.add(value);
  const parts = isRecord(value) ? Object.entries(value) : value;
  if (isList(parts)) for (const part of parts) doubt(report, part);
}

export function isInDoubt({ doubts }: Pick<Report, 'doubts'>, dottedName: string): boolean {
  return [anyName, dottedName, ...dottedName.split('.')].some((name) => doubts.has(name));
}
