import { isOngoing } from '#domain/policy/policy.ts';
import { reviewTypeOf } from '#domain/renewal/review.ts';
import type { AutoRenewalChoice } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, recordAudit, type Services } from '#server/platform/index.ts';
import {
  lockPolicy,
  reasonInWords,
  updatePolicy,
  type OpenPolicy,
  type PolicyRow,
} from '#server/policies/index.ts';
import { readRenewalChoice } from '#server/quotes/index.ts';
import { reviseRenewal } from './offer.ts';

/** It stays possible in the renewal window, when other changes are not. */
export function setAutoRenewal(
  services: Services,
  caller: Caller,
  policyId: string,
  wanted: AutoRenewalChoice,
): Promise<OpenPolicy> {
  return services.db.transaction(async (tx) => {
    const open = await lockPolicy(services, tx, caller, policyId);
    if (!isOngoing(open.policy, caller.now)) {
      throw new ApiProblem(409, 'policy-ended', 'This policy has ended, or is ending.');
    }
    const choice = readRenewalChoice(open.product, wanted);
    if (reviewTypeOf(open.product) === 'NEVER')
      throw new ApiProblem(409, 'renewal-stopped', 'This policy does not renew.');
    const chosen = { ...open, policy: await updatePolicy(tx, open.policy, choice) };
    const stated = ({ autoRenewalEnabled, optOutReason }: PolicyRow): object => ({
      autoRenewalEnabled,
      reason: optOutReason && reasonInWords(open.product, caller, optOutReason),
    });
    await recordAudit(tx, caller, {
      action: wanted.enabled ? 'renewalTurnedOn' : 'renewalTurnedOff',
      subjectId: policyId,
      before: stated(open.policy),
      after: stated(chosen.policy),
    });
    await reviseRenewal(services, tx, caller, chosen);
    return chosen;
  });
}
