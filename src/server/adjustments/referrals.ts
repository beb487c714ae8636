// A referred change outlasts its few minutes. The adjustment that first met a risk holds its review.
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { isOngoing } from '#domain/policy/policy.ts';
import { visitor } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { referralStatus, risksOf, type Referral } from '#domain/referral/referral.ts';
import { sameValue } from '#foundation/data.ts';
import type { ReferralStatus, ReferredChange } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  closeWork,
  defineDeadline,
  openWork,
  setDeadline,
  type Database,
  type NewWork,
  type Services,
  type Visit,
  type WorkKey,
} from '#server/platform/index.ts';
import type { OpenPolicy } from '#server/policies/index.ts';
import { updateAdjustment } from './queries.ts';
import { onTerms, outcomeOfSteps, stepsAgain, type Changer, type Steps } from './steps.ts';
import { adjustments, type AdjustmentRow } from './tables.ts';

export const changeLapses = 'change-review-lapses';

export function changeWork({ adjustmentId }: AdjustmentRow): WorkKey {
  return { kind: 'change-referred', subjectId: adjustmentId };
}

/** For a fact that a review has ended without putting on the policy, whose cover runs on. */
export function doubtWork({ adjustmentId, policyId }: AdjustmentRow): NewWork {
  return { kind: 'cover-in-doubt', subjectId: adjustmentId, policyId };
}

const finalState = (row: AdjustmentRow): ProposalState => (row.laterVersions.at(-1) ?? row).state;

const isLive = ({ offer }: Referral, { today }: Changer): boolean =>
  !offer || today <= offer.validUntil;

/** The latest first. */
function reviewed(db: Database, policyId: string): Promise<AdjustmentRow[]> {
  return db
    .select()
    .from(adjustments)
    .where(and(eq(adjustments.policyId, policyId), isNotNull(adjustments.referral)))
    .orderBy(desc(adjustments.createdAt));
}

/** The adjustment that holds the review of this one's risks. It is this one, unless another does. */
export async function holderOf(db: Database, row: AdjustmentRow): Promise<AdjustmentRow> {
  if (row.referral || row.outcome !== 'REFERRAL') return row;
  const risks = risksOf(finalState(row).rating);
  const holder = (await reviewed(db, row.policyId)).find(
    ({ referral }) =>
      sameValue(referral?.risks, risks) &&
      // An acceptance that came first has been tried on it already.
      (!referral?.offer || new Date(referral.offer.madeAt) > row.createdAt),
  );
  return holder ?? row;
}

export async function changeStatus(
  db: Database,
  { policy, product }: OpenPolicy,
  row: AdjustmentRow,
  changer: Changer,
): Promise<ReferralStatus | undefined> {
  if (row.outcome !== 'REFERRAL' || row.confirmedAt) return undefined;
  const { referral } = await holderOf(db, row);
  const status = referral?.offer ? 'ACCEPTED' : referralStatus(product, referral, finalState(row));
  const isOver = !isOngoing(policy, changer.now) || (referral && !isLive(referral, changer));
  return status && status !== 'DECLINED' && isOver ? 'LAPSED' : status;
}

/** Those that the customer is waiting on, can confirm, or must act on because they were declined. */
export async function referredChanges(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
): Promise<ReferredChange[]> {
  if (!isOngoing(open.policy, caller.now)) return [];
  return (await reviewed(db, open.policy.policyId)).flatMap(
    ({ adjustmentId, referral, ending }) => {
      if (!referral || !isLive(referral, caller)) return [];
      const { status } = referral;
      return status === 'REPORTED' || (status === 'DECLINED' && !ending)
        ? []
        : { adjustmentId, status };
    },
  );
}

/** A referred change on the terms of an acceptance that covers it, if there is one. */
export async function withAcceptance(
  db: Database,
  open: OpenPolicy,
  changer: Changer,
  made: Steps,
): Promise<Steps> {
  if (outcomeOfSteps(made) !== 'REFERRAL') return made;
  const tried = (await reviewed(db, open.policy.policyId)).flatMap(({ referral }) =>
    referral?.offer && isLive(referral, changer)
      ? onTerms(open, changer, made, referral.offer.acceptance)
      : [],
  );
  return tried.find((each) => outcomeOfSteps(each) === 'ALLOWED') ?? made;
}

/** A fact that cannot be covered is known from now on, even if the customer goes no further. */
export async function reportFact(
  services: Services,
  tx: Database,
  caller: Caller,
  { policy }: OpenPolicy,
  row: AdjustmentRow,
): Promise<void> {
  if (row.outcome !== 'REFERRAL' || !row.ending || caller.admin) return;
  const { policyId, brand, expiredAt: dueAt } = policy;
  const risks = risksOf(finalState(row).rating);
  if ((await holderOf(tx, row)) !== row) return;
  const referral = { status: 'REPORTED', risks, language: caller.language } as const;
  await updateAdjustment(tx, row, { referral });
  await openWork(services, tx, caller, { ...changeWork(row), policyId });
  await setDeadline(tx, { kind: changeLapses }, { brand, subjectId: row.adjustmentId, dueAt });
}

/** Terms for a fact that the customer has not confirmed in time leave it uninsured. */
export const termsLapse = defineDeadline('change-terms-lapse', async (services, tx, due) => {
  const isThis = eq(adjustments.adjustmentId, due.subjectId);
  const [row] = await tx.select().from(adjustments).where(isThis).for('update');
  if (row?.referral?.offer) await openWork(services, tx, due.visit, doubtWork(row));
});

/** Once `confirmed` is on the policy, ends each review that it has taken up or made needless. */
export async function followReferrals(
  tx: Database,
  visit: Visit,
  open: OpenPolicy,
  confirmed: AdjustmentRow,
): Promise<void> {
  const changer = { ...visit, viewer: { ...visitor, anonymous: false } };
  for (const row of await reviewed(tx, confirmed.policyId)) {
    const again = !confirmed.ending && (await stepsAgain(tx, open, changer, row));
    if (again && outcomeOfSteps(again) === 'REFERRAL') continue;
    await updateAdjustment(tx, row, { referral: null });
    for (const work of [changeWork(row), doubtWork(row)]) await closeWork(tx, work, visit.now);
  }
}
