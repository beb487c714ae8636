import { isOngoing } from '#domain/policy/policy.ts';
import { evaluateDisclosure } from '#domain/proposal/state/proposal.ts';
import { isUndecided } from '#domain/referral/referral.ts';
import { addDays } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import {
  changeLapses,
  changeStatus,
  changeWork,
  doubtWork,
  findAdjustment,
  holderOf,
  lastOf,
  onTerms,
  outcomeOfSteps,
  stepsAgain,
  termsLapse,
  updateAdjustment,
} from '#server/adjustments/index.ts';
import { userOf } from '#server/identity/index.ts';
import { found, openWork, setDeadline } from '#server/platform/index.ts';
import { lockPolicy, onPolicy } from '#server/policies/index.ts';
import type { Open } from './referred.ts';

/** The change is made again to the policy as it is now, however long ago it was drawn up. */
export const openReferredChange: Open = async (services, tx, caller, adjustmentId) => {
  const { policyId } = found(await findAdjustment(tx, adjustmentId), 'adjustment');
  const open = await lockPolicy(services, tx, caller, policyId);
  const { policy, product } = open;
  const row = await holderOf(tx, found(await findAdjustment(tx, adjustmentId), 'adjustment'));
  const made = await stepsAgain(tx, open, caller, row);
  const { before, after } = lastOf(made);
  const situation = { ...onPolicy(caller, open), tenure: after.tenure };
  const { productUrlName, quoteValidDays } = product.definition.settings;
  const isReferred = outcomeOfSteps(made) === 'REFERRAL';
  return {
    kind: 'change',
    work: { ...changeWork(row), policyId },
    product,
    state: after.state,
    evaluation: evaluateDisclosure(product, after.state.disclosure, situation),
    before: before.state,
    endsPolicy: row.ending !== null,
    referral: row.referral,
    status: isReferred ? await changeStatus(tx, open, row, caller) : undefined,
    lapse: { kind: changeLapses, dueAt: policy.expiredAt },
    hasEnded: !isOngoing(policy, caller.now),
    letter: {
      to: userOf(caller).email,
      reference: policy.policyNumber,
      url: `${caller.origin}/${productUrlName}/policy/${policyId}/management/change/${row.adjustmentId}`,
    },
    pricedOn: (acceptance) => {
      const accepted = onTerms(open, caller, made, acceptance);
      return outcomeOfSteps(accepted) === 'ALLOWED' ? lastOf(accepted).after.state : undefined;
    },
    store: async (referral) => {
      await updateAdjustment(tx, row, { referral });
      if (row.ending && !isUndecided(referral))
        await openWork(services, tx, caller, doubtWork(row));
    },
    accept: async (referral, acceptance) => {
      const validUntil = addDays(caller.today, quoteValidDays);
      const offer = { acceptance, madeAt: caller.now.toISOString(), validUntil };
      await updateAdjustment(tx, row, { referral: { ...referral, offer } });
      const dueAt = startOfDay(addDays(validUntil, 1), product.definition.formats.timeZone);
      if (row.ending)
        await setDeadline(tx, termsLapse, {
          brand: policy.brand,
          subjectId: row.adjustmentId,
          dueAt,
        });
      return validUntil;
    },
  };
};
