// Moving a term's start, ending it and renewing it.
import { car, quote } from '../api-client.ts';
import { adjust, dayInTerm, newMiles } from './changes.ts';
import { endOf, plusDays, type Term } from './day-by-day.ts';
import { isDone, policyOf, termOf, type Deed, type Life } from './life.ts';

function startOn(term: Term, day: string) {
  term.start = term.timeline[0].at = day;
}

async function cancel(life: Life, effectiveAt?: string) {
  const request = { adjustmentType: 'CAN', reason: 'Other', effectiveAt };
  if (!(await adjust(life, life.client, request))) return false;
  const cancelledFrom = effectiveAt ?? life.world.today;
  Object.assign(termOf(life), {
    cancelledFrom,
    hasLeft: true,
    endsInDaytime: cancelledFrom === life.world.today,
  });
  return true;
}

export const termDeeds = {
  /** An upgrade that has been bought moves with its driveaway. */
  async moveStart(life) {
    const [term, { today }] = [termOf(life), life.world];
    const day = plusDays(today, life.chance.between(1, term.isDriveaway ? 12 : 30));
    if (today >= term.start || day === term.start || term.timeline.length > 1) return false;
    const request = { adjustmentType: 'SDA', changes: [quote('startDate', day)] };
    if (!(await adjust(life, life.client, request))) return false;
    startOn(term, day);
    if (life.upgrade) startOn(termOf(life.upgrade), endOf(term));
    return true;
  },

  cancel: (life) => cancel(life),
  cancelLater: (life) => cancel(life, dayInTerm(life, 1, 30)),

  async toggleRenewal(life) {
    const path = `/api/policies/${policyOf(life).policyId}/autoRenewal`;
    if (!isDone(life, await life.client.put(path, { enabled: !life.renews }))) return false;
    life.renews = !life.renews;
    return true;
  },

  async editRenewal(life) {
    const [code, miles] = [policyOf(life).renewalProposal?.proposalCode, newMiles(life)];
    if (!code || !life.renews || termOf(life).cancelledFrom) return false;
    const changes = [car('annualMileage', miles)];
    if (!isDone(life, await life.client.patch(`/api/proposals/${code}`, { changes }))) return false;
    life.renewalMiles = miles;
    return true;
  },

  async moveBillingDay(life) {
    const billingDay = life.chance.between(1, 28);
    const path = `/api/policies/${policyOf(life).policyId}/billingDay`;
    if (!isDone(life, await life.admin.post(path, { billingDay }))) return false;
    life.cover.billingDays.push({ on: life.world.today, day: billingDay });
    return true;
  },
} satisfies Record<string, Deed>;
