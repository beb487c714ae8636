// A claim that changes after its term has renewed changes the next term, from its start and with no fee.
import { rerate, type Judged } from '#domain/adjustment/rerate.ts';
import { visitor } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { claimsReason, followBasis, isDiscountInDoubt } from '#domain/renewal/corrected-claims.ts';
import { priceRenewal, renewalAuthor } from '#domain/renewal/next-term.ts';
import { sameValue } from '#foundation/data.ts';
import { dateAt } from '#foundation/zone.ts';
import { reviewAccount } from '#server/billing/index.ts';
import { closeCardPages } from '#server/money/index.ts';
import {
  closeWork,
  defineDeadline,
  found,
  openWork,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { onPolicy, type OpenPolicy } from '#server/policies/index.ts';
import {
  claimsChanged,
  findRenewal,
  lockTerm,
  nextTermId,
  offeredOn,
  updateRenewal,
  workOut,
} from '#server/renewals/index.ts';
import { effectOf } from './amend.ts';
import { confirm } from './confirm.ts';
import { ownAdjustment } from './draw-up.ts';
import { zoneOf } from './effect.ts';
import { insertAdjustment } from './queries.ts';
import { outcomeOfSteps, stepsOf, type Step, type Steps } from './steps.ts';
import type { AdjustmentRow } from './tables.ts';
import { needsPayment } from './view.ts';

interface Correction {
  /** The term that followed. */
  open: OpenPolicy;
  /** Its first version, as it is and as it should be. */
  first: Step;
  /** The change to confirm, or why a person must see to it. Neither, if the term is right as it is. */
  row?: AdjustmentRow;
  obstacle?: 'ended' | 'referred' | 'answers' | 'payment';
  /** Takes the claims as they now stand to have been handed on. */
  settle: () => Promise<unknown>;
}

/** Locks a term and the one after it. Gives nothing if there is none. */
export async function correctionAfter(
  services: Services,
  tx: Database,
  visit: Visit,
  policyId: string,
): Promise<Correction | undefined> {
  const earlier = await lockTerm(services, tx, visit, policyId);
  const nextId = await nextTermId(tx, policyId);
  if (!nextId) return undefined;
  const open = await lockTerm(services, tx, visit, nextId);
  const { policy, product } = open;
  const { renewal, row: offer } = found(
    await findRenewal(services, tx, visit, policyId),
    'renewal',
  );
  const pricedOn = offeredOn(offer.state);
  const { worked, record } = await workOut(tx, visit, earlier, { product, pricedOn });
  const bases = { was: renewal.basis, now: worked.basis };
  const follow = (edited: ProposalState): ProposalState =>
    followBasis(product, { ...bases, edited }, record);

  const changer = { ...visit, viewer: { ...visitor, anonymous: false } };
  const effectiveOn = dateAt(policy.inceptedAt, zoneOf(open));
  const asIs = await stepsOf(tx, open, changer, { type: 'MTA', effectiveOn }, (base) => base);
  const [start, ...later] = asIs.steps;
  // Terms that only the claim called for go with it.
  const { acceptance: needed } = priceRenewal(product, follow(start.before.state), pricedOn);
  const corrected = (before: Judged): Judged => {
    const { acceptance } = before.state;
    const isRenewals = sameValue(acceptance, offer.state.acceptance);
    const draft = { ...follow(before.state), acceptance: isRenewals ? needed : acceptance };
    const change = { before, draft, joining: before.tenure };
    return rerate(product, change, onPolicy(changer, open), 'MTA');
  };
  const correct = (step: Step): Step => ({ ...step, after: corrected(step.before) });
  const made: Steps = { ...asIs, steps: [correct(start), ...later.map(correct)] };

  const { steps } = made;
  const correction = { open, first: steps[0], settle: () => updateRenewal(tx, renewal, worked) };
  const isRight =
    sameValue(bases.was.disclosure, bases.now.disclosure) ||
    steps.every(({ before, after }) => sameValue(before.state.disclosure, after.state.disclosure));
  if (isRight || policy.ending === 'VOIDED' || policy.ending === 'NTU') return correction;
  if (policy.terminatedAt || visit.now >= policy.expiredAt)
    return { ...correction, obstacle: 'ended' };
  const outcome = outcomeOfSteps(made);
  if (outcome === 'REFERRAL') return { ...correction, obstacle: 'referred' };
  const isInDoubt = steps.some(({ before }) =>
    isDiscountInDoubt(product, { ...bases, edited: before.state }),
  );
  if (outcome === 'INVALID' || isInDoubt) return { ...correction, obstacle: 'answers' };
  const effect = await effectOf(tx, open, changer, made);
  const cause = { type: 'MTA', reason: claimsReason, createdBy: renewalAuthor } as const;
  const row = ownAdjustment(open, visit.now, effect, cause);
  return needsPayment(open, row) ? { ...correction, obstacle: 'payment' } : { ...correction, row };
}

export const claimsFollowed = defineDeadline(claimsChanged, async (services, tx, due) => {
  const { subjectId, visit } = due;
  const correction = await correctionAfter(services, tx, visit, subjectId);
  if (!correction) return;
  const { open, row, obstacle, settle } = correction;
  const { policyId, accountId } = open.policy;
  const work = { kind: 'renewal-to-correct', subjectId, policyId } as const;
  if (obstacle) return openWork(services, tx, visit, work);
  await settle();
  await closeWork(tx, work, visit.now);
  if (!row) return;
  await closeCardPages(services, tx, policyId);
  await insertAdjustment(tx, row);
  await confirm(services, tx, visit, open, row);
  await reviewAccount(services, tx, visit, accountId);
});
