import { and, eq } from 'drizzle-orm';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, type Services } from '#server/platform/index.ts';
import { lockProposal } from '../proposals/queries.ts';
import { campaignVisits, type CampaignVisit } from './tables.ts';

const mostOfAKind = 50;

export function recordVisit(
  { db }: Services,
  caller: Caller,
  visit: Omit<CampaignVisit, 'recordedAt'>,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { proposalCode } = await lockProposal(tx, caller, visit.proposalCode);
    const alike = and(
      eq(campaignVisits.proposalCode, proposalCode),
      eq(campaignVisits.kind, visit.kind),
    );
    if ((await tx.$count(campaignVisits, alike)) >= mostOfAKind) {
      throw new ApiProblem(
        409,
        'tracking-limit',
        `A proposal keeps at most ${mostOfAKind} of these.`,
      );
    }
    await tx.insert(campaignVisits).values({ ...visit, recordedAt: caller.now });
  });
}
