// Brings an account's entries into line with its policy. Doing it again changes nothing.
import { eq, inArray } from 'drizzle-orm';
import { readCharges } from '#server/billing/index.ts';
import { lockAccount } from '#server/money/index.ts';
import {
  defineDeadline,
  found,
  meetEarly,
  type Database,
  type Repricing,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { hasLapsed } from '#server/renewals/index.ts';
import { restateCover, type NewCover } from './cover.ts';
import { partnerOf, transactionsOf } from './history.ts';
import { differenceFor, premiumEntryFor, type NewPremium } from './premiums.ts';
import { coverEntries, premiumEntries } from './tables.ts';

export async function recordForReports(
  services: Pick<Services, 'archive'>,
  tx: Database,
  visit: Visit,
  accountId: string,
  repricing?: Repricing,
): Promise<void> {
  const account = await lockAccount(tx, accountId);
  const { terms, ...billed } = await readCharges(services, tx, visit, account);
  const written = await tx
    .select()
    .from(premiumEntries)
    .where(eq(premiumEntries.accountId, accountId));
  const told = await tx
    .select()
    .from(coverEntries)
    .where(eq(coverEntries.accountId, accountId))
    .orderBy(coverEntries.id);

  const premiums: NewPremium[] = [...written];
  let cover: NewCover[] = told;
  const recorded = new Set(written.map((each) => each.adjustmentId ?? each.policyId));
  for (const transaction of await transactionsOf(tx, account, terms)) {
    const { adjustment, term, recordedAt: at } = transaction;
    if (recorded.has(adjustment?.adjustmentId ?? term.policy.policyId)) continue;
    premiums.push(premiumEntryFor(transaction, billed, premiums));
    const earlierTerms = terms.filter(
      ({ policy }) => policy.renewalCycle < term.policy.renewalCycle,
    );
    cover = restateCover(cover, { at, earlierTerms, term });
  }
  const cause = { now: visit.now, detail: repricing ?? 'correction' } as const;
  const justPriced = new Set(premiums.slice(written.length).map(({ policyId }) => policyId));
  for (const term of terms.filter(({ policy }) => !justPriced.has(policy.policyId)))
    premiums.push(...differenceFor(term, billed, premiums, cause));

  const term = found(terms.at(-1), 'policy');
  if (await hasLapsed(tx, term.policy, visit.now)) {
    const at = told.length > 0 ? visit.now : term.policy.expiredAt;
    cover = restateCover(cover, { at, earlierTerms: terms.slice(0, -1), term, hasLapsed: true });
  }

  const partner = await partnerOf(tx, account);
  const newPremiums = premiums.slice(written.length).map((entry) => ({ ...entry, partner }));
  const newCover = cover.filter(({ id }) => !id).map((entry) => ({ ...entry, partner }));
  const replaced = told.filter((entry) => !cover.includes(entry)).map(({ id }) => id);
  if (newPremiums.length > 0) await tx.insert(premiumEntries).values(newPremiums);
  if (replaced.length > 0) await tx.delete(coverEntries).where(inArray(coverEntries.id, replaced));
  if (newCover.length > 0) await tx.insert(coverEntries).values(newCover);
}

/** A migration sets one for each account that was opened before there were reports. */
export const historyRecorded = defineDeadline(
  'history-recorded',
  (services, tx, { visit, subjectId }) => recordForReports(services, tx, visit, subjectId),
);

/** Meets those deadlines at once, so that a report taken straight after an upgrade is whole. */
export function recordHistory(
  records: Pick<Services, 'archive' | 'db'>,
  visit: Visit,
): Promise<void> {
  return meetEarly(records, visit, {
    kind: historyRecorded.kind,
    meet: (_records, tx, { subjectId }) => recordForReports(records, tx, visit, subjectId),
  });
}
