// An account's sales, changes, renewals and cancellations, each with its term as it then stood.
import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { termFrom } from '#domain/policy/policy.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import { adjustments, type AdjustmentRow } from '#server/adjustments/index.ts';
import { termOf, type Term } from '#server/billing/index.ts';
import type { AccountRow } from '#server/money/index.ts';
import { found, type Database } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';

type Adjusted = Pick<
  AdjustmentRow,
  'adjustmentId' | 'policyId' | 'baseVersion' | 'type' | 'ending' | 'reason' | 'effectiveAt'
>;

export interface Transaction {
  recordedAt: Date;
  /** Absent from a sale or a renewal. */
  adjustment?: Adjusted;
  term: Term;
  /** Nothing has been done to the term since. */
  isLatest: boolean;
}

/** Before the first of the `later` adjustments. Only the term's latest dates are stored. */
function termBefore(term: Term, later: readonly Adjusted[], account: AccountRow): Term {
  const { policy, product } = term;
  if (!later[0]) return term;
  const versions = term.versions.slice(0, later[0].baseVersion);
  const { state, recordedAt } = found(versions.at(-1), 'version');
  const start = later.some(({ type }) => type === 'SDA') && startDateOf(product, state);
  const dates = start ? termFrom(product.definition, start, recordedAt) : undefined;
  const earlier = { ...policy, ...dates, terminatedAt: null, ending: null };
  return termOf(earlier, product, versions, account.billingDayMoves);
}

/** Oldest first. */
export async function transactionsOf(
  db: Database,
  account: AccountRow,
  terms: readonly Term[],
): Promise<Transaction[]> {
  const { adjustmentId, policyId, baseVersion, type, ending, reason, effectiveAt } = adjustments;
  const ids = terms.map(({ policy }) => policy.policyId);
  const confirmed = await db
    .select({ adjustmentId, policyId, baseVersion, type, ending, reason, effectiveAt })
    .from(adjustments)
    .where(and(inArray(policyId, ids), isNotNull(adjustments.confirmedAt)))
    .orderBy(baseVersion);
  return terms.flatMap((term) => {
    const own = confirmed.filter((each) => each.policyId === term.policy.policyId);
    return [undefined, ...own].map((adjustment, at) => ({
      recordedAt: found(term.versions[adjustment?.baseVersion ?? 0], 'version').recordedAt,
      adjustment,
      term: termBefore(term, own.slice(at), account),
      isLatest: at === own.length,
    }));
  });
}

/** Every term of a policy is credited to the partner that sold its first. */
export async function partnerOf(
  db: Database,
  { proposalCode }: AccountRow,
): Promise<string | null> {
  const [sold] = await db
    .select({ partner: proposals.partner })
    .from(proposals)
    .where(eq(proposals.proposalCode, proposalCode));
  return sold?.partner ?? null;
}
