import { risksOf } from '#domain/referral/referral.ts';
import type { ReferralOutcome } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  openWork,
  recordAudit,
  setDeadline,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { customersLanguage } from './mail.ts';
import type { Referred } from './referred.ts';

export const tooLate = (): ApiProblem =>
  new ApiProblem(409, 'referral-lapsed', 'The quote has run out, or the policy has ended.');

export const subjectOf = ({ work }: Referred): string => work.policyId ?? work.subjectId;

/** Asking again keeps its place in the queue, and asks about the answers as they now are. */
export async function askForReview(
  services: Services,
  tx: Database,
  caller: Caller,
  referred: Referred,
): Promise<ReferralOutcome> {
  const { status, state, work, lapse, letter } = referred;
  if (status === 'ACCEPTED' || status === 'DECLINED') return { status };
  if (!status)
    throw new ApiProblem(409, 'not-reviewable', 'There is nothing that staff may accept.');
  if (status === 'LAPSED' || referred.hasEnded) throw tooLate();
  if (!letter.to)
    throw new ApiProblem(409, 'email-required', 'The proposal has no e-mail address.');

  const language = caller.admin ? customersLanguage(referred, caller) : caller.language;
  await referred.store({ status: 'WAITING', risks: risksOf(state.rating), language });
  if (status === 'WAITING') return { status };
  await openWork(services, tx, caller, work);
  await setDeadline(tx, lapse, {
    dueAt: lapse.dueAt,
    brand: caller.brand.id,
    subjectId: work.subjectId,
  });
  await recordAudit(tx, caller, { action: 'reviewRequested', subjectId: subjectOf(referred) });
  return { status: 'WAITING' };
}
