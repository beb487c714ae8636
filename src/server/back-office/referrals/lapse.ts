// A review that nobody has decided ends with its quote, or with its policy's term.
import { eq } from 'drizzle-orm';
import { visitor } from '#domain/product.ts';
import { isUndecided } from '#domain/referral/referral.ts';
import { changeLapses, findAdjustment, termsLapse } from '#server/adjustments/index.ts';
import { findUser } from '#server/identity/index.ts';
import {
  closeWork,
  defineDeadline,
  setDeadline,
  type Database,
  type Deadline,
} from '#server/platform/index.ts';
import { policies } from '#server/policies/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { mailOutcome } from './mail.ts';
import { openReferredChange } from './open-change.ts';
import { openReferredProposal } from './open-proposal.ts';
import { proposalLapses, type Open } from './referred.ts';

/** Undefined once nothing waits. */
type WhoWaits = (tx: Database, id: string) => Promise<string | undefined>;

function lapsing(kind: string, open: Open, whoWaits: WhoWaits): Deadline {
  return defineDeadline(kind, async (services, tx, { subjectId, visit }) => {
    const ownerId = await whoWaits(tx, subjectId);
    if (!ownerId) return;
    const user = await findUser(tx, visit.brand.id, ownerId);
    const caller = { ...visit, ownerId, user, viewer: { ...visitor, anonymous: !user } };
    const referred = await open(services, tx, caller, subjectId);
    const { referral, lapse, work } = referred;
    if (!isUndecided(referral)) return;
    if (!referred.hasEnded)
      return setDeadline(tx, lapse, { dueAt: lapse.dueAt, brand: visit.brand.id, subjectId });
    await referred.store(null);
    await closeWork(tx, work, visit.now);
    if (referral.status === 'WAITING')
      await mailOutcome(services, tx, caller, referred, { outcome: 'LAPSED' });
  });
}

export const reviewDeadlines = [
  termsLapse,
  lapsing(proposalLapses, openReferredProposal, async (tx, code) => {
    const [row] = await tx.select().from(proposals).where(eq(proposals.proposalCode, code));
    return row && isUndecided(row.referral) ? row.ownerId : undefined;
  }),
  lapsing(changeLapses, openReferredChange, async (tx, adjustmentId) => {
    const row = await findAdjustment(tx, adjustmentId);
    if (!row || !isUndecided(row.referral)) return undefined;
    const [policy] = await tx.select().from(policies).where(eq(policies.policyId, row.policyId));
    return policy?.userId;
  }),
];
