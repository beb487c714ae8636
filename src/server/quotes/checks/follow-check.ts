// The provider may finish a check long after the customer has stopped asking.
import { and, eq, sql } from 'drizzle-orm';
import type { IdentityCheck } from '#providers/identity/identity-provider.ts';
import {
  brandOf,
  defineJob,
  openWork,
  type Database,
  type Job,
  type Services,
} from '#server/platform/index.ts';
import { lockAnyProposal, updateProposalRow } from '../proposals/queries.ts';
import type { ProposalRow } from '../proposals/tables.ts';
import { failedScreenings } from './tables.ts';
import { followVerdicts } from './verdict.ts';

interface Following {
  /** The proposal or policy that it is for. */
  subjectId: string;
  checkId: string;
  reads: number;
}

// Doubling from 5 seconds to 10 minutes, these span about a day.
const mostReads = 150;
const secondsAfter = (reads: number): number => Math.min(5 * 2 ** reads, 600);

/** Has a pending check read again, and gives staff one that is not clear or that never ends. */
export async function followCheck(
  services: Services,
  tx: Database,
  subjectId: string,
  { checkId, status, reports }: IdentityCheck,
  now: Date,
  reads = 0,
): Promise<void> {
  if (status === 'PENDING' && reads < mostReads) {
    const following = { subjectId, checkId, reads: reads + 1 };
    await services.jobs.add(tx, pollCheck, following, secondsAfter(reads));
  } else if (status === 'PENDING' || reports.some(({ result }) => result !== 'CLEAR')) {
    // A `consider` is only a possible match, which a person must look at.
    const quote = await lockAnyProposal(tx, subjectId);
    const holder = quote ?? (await services.hooks.findPolicyBrand(tx, subjectId));
    if (!holder) return;
    const about = quote ? { proposalCode: subjectId } : { policyId: subjectId };
    const visit = { brand: brandOf(services, holder), now };
    await openWork(services, tx, visit, { kind: 'check-to-review', subjectId, ...about });
  }
}

/** Only where it is still awaited: a verdict that is there may have been cleared by staff. */
async function storeOnQuote(
  tx: Database,
  row: ProposalRow,
  check: IdentityCheck,
): Promise<ProposalRow> {
  const checks = Object.entries(row.checks).map(([kind, stored]) => {
    const isAwaited = stored.checkId === check.checkId && stored.status === 'PENDING';
    return [kind, isAwaited ? { ...stored, ...check } : stored] as const;
  });
  return updateProposalRow(tx, row, { checks: Object.fromEntries(checks) });
}

async function storeOnPolicy(tx: Database, policyId: string, check: IdentityCheck): Promise<void> {
  const isAwaited = sql`${failedScreenings.check}->>'checkId' = ${check.checkId}`;
  await tx
    .update(failedScreenings)
    .set({ check })
    .where(and(eq(failedScreenings.policyId, policyId), isAwaited));
}

export const pollCheck: Job<Following> = defineJob(
  'poll-identity-check',
  async (services, { subjectId, checkId, reads }) => {
    const check = await services.providers.identity.readCheck(checkId);
    const now = await services.clock.now();
    await services.db.transaction(async (tx) => {
      const quote = await lockAnyProposal(tx, subjectId);
      await followCheck(services, tx, subjectId, check, now, reads);
      if (check.status !== 'COMPLETE') return;
      if (quote) await followVerdicts(services, tx, await storeOnQuote(tx, quote, check), now);
      else await storeOnPolicy(tx, subjectId, check);
    });
  },
);
