import type { Acceptance } from '#domain/referral/acceptance.ts';
import { isUndecided, risksOf } from '#domain/referral/referral.ts';
import { sameValue } from '#foundation/data.ts';
import type { ReferralDecision, ReferralOutcome } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  alreadyDecided,
  ApiProblem,
  decideWork,
  invalidField,
  recordAudit,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { subjectOf, tooLate } from './ask.ts';
import { appraise, type Appraisal } from './case.ts';
import { customersLanguage, mailOutcome } from './mail.ts';
import type { Referred } from './referred.ts';

/** With no revision to go by, the underwriter is taken to have read what was sent for review. */
function isAsSeen({ referral, state }: Referred, now: string, seen?: string): boolean {
  if (seen !== undefined) return seen === now;
  return !isUndecided(referral) || sameValue(referral.risks, risksOf(state.rating));
}

function termsOf(
  { product }: Referred,
  { obstacle, acceptance, maxLoadingPercent: limit = 0 }: Appraisal,
  decision: ReferralDecision,
  { translate }: Caller,
): Acceptance {
  if (obstacle === 'authority')
    throw new ApiProblem(403, 'beyond-authority', translate('underwriting.obstacles.authority'));
  if (obstacle)
    throw new ApiProblem(409, 'cannot-accept', translate(`underwriting.obstacles.${obstacle}`));
  const { loadingPercent, endorsements } = { ...acceptance, ...decision };
  if (Number(loadingPercent.toFixed(2)) !== loadingPercent)
    throw invalidField('loadingPercent', 'multipleOf', translate('underwriting.decimals'));
  // A loading that the policy already has may be kept, whoever set it.
  if (loadingPercent > Math.max(limit, acceptance.loadingPercent)) {
    const message = translate('underwriting.overLimit', { limit });
    const errors = [{ path: 'loadingPercent', code: 'maximum', message }];
    throw new ApiProblem(403, 'beyond-authority', message, errors);
  }
  const known = product.definition.underwriting.endorsements.map(({ id }) => id);
  if (endorsements.some((code) => !known.includes(code)))
    throw invalidField('endorsements', 'enum', `Each must be one of ${known.join(', ')}.`);
  return { ...acceptance, loadingPercent, endorsements: [...new Set(endorsements)] };
}

/** The customer need not have asked, so that one who rings can be answered at once. */
export async function decideReferral(
  services: Services,
  tx: Database,
  caller: Caller,
  referred: Referred,
  decision: ReferralDecision,
): Promise<ReferralOutcome> {
  const appraisal = appraise(referred, caller);
  if (appraisal.obstacle === 'settled') throw alreadyDecided();
  if (appraisal.obstacle === 'ended') throw tooLate();
  if (!isAsSeen(referred, appraisal.revision, decision.revision))
    throw new ApiProblem(409, 'answers-changed', caller.translate('underwriting.changed'));
  const isAccepted = decision.decision === 'accept';
  const acceptance = isAccepted ? termsOf(referred, appraisal, decision, caller) : undefined;
  const status = isAccepted ? 'ACCEPTED' : 'DECLINED';
  const note = decision.note.trim();
  if (isUndecided(referred.referral))
    await decideWork(tx, caller, referred.work, { outcome: status.toLowerCase(), note });

  const { rating } = referred.state;
  // Answers that are half changed have no rating, so it is what was asked about that is refused.
  const risks = rating ? risksOf(rating) : (referred.referral?.risks ?? []);
  const referral = { status, risks, language: customersLanguage(referred, caller) } as const;
  const validUntil = acceptance && (await referred.accept(referral, acceptance));
  if (!acceptance) await referred.store(referral);
  await recordAudit(tx, caller, {
    action: isAccepted ? 'referralAccepted' : 'referralDeclined',
    subjectId: subjectOf(referred),
    after: {
      rules: appraisal.rules.join(', ') || undefined,
      loadingPercent: acceptance?.loadingPercent,
      endorsements: acceptance?.endorsements.join(', ') || undefined,
      note,
    },
  });
  await mailOutcome(services, tx, caller, referred, { outcome: status, acceptance, validUntil });
  return { status };
}
