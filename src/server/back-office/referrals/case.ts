// What an underwriter is shown, and what stands in the way of accepting it.
import { contentHash } from '#config/hash.ts';
import { answersInWords, differencesBetween } from '#domain/adjustment/differences.ts';
import { wordsOf } from '#domain/product.ts';
import { describeEndorsement } from '#domain/rating/describe.ts';
import { explainReferral } from '#domain/rating/explain-referral.ts';
import { explainPrice } from '#domain/rating/staff-explanation.ts';
import type { Acceptance } from '#domain/referral/acceptance.ts';
import { loadingAllowed } from '#domain/referral/authority.ts';
import { isUndecided } from '#domain/referral/referral.ts';
import { risksMet } from '#domain/referral/risks.ts';
import type { ReferralCase } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import type { Referred } from './referred.ts';

export interface Appraisal extends Pick<
  ReferralCase,
  'obstacle' | 'maxLoadingPercent' | 'revision'
> {
  /** The ids of the rules that are met, whether or not they have been accepted before. */
  rules: string[];
  /** It covers every risk, on the terms that a policy already has. */
  acceptance: Acceptance;
}

function obstacleTo(referred: Referred, acceptance: Acceptance): Appraisal['obstacle'] {
  const { referral, status, state, hasEnded } = referred;
  if (status === 'ACCEPTED' || status === 'DECLINED') return 'settled';
  if (!status && !isUndecided(referral)) return 'settled';
  if (hasEnded) return 'ended';
  if (!state.rating) return 'incomplete';
  return status && referred.pricedOn(acceptance) ? undefined : 'unpriced';
}

/** A decision replaces any earlier one, so it takes authority over every rule that is met. */
export function appraise(referred: Referred, { viewer }: Caller): Appraisal {
  const { product, state, evaluation, before } = referred;
  const { definition } = product;
  const met = risksMet(definition, evaluation, state.disclosure);
  const rules = [...new Set(met.map(({ rule }) => rule))];
  const risks = met.map(({ key }) => key);
  const acceptance = { loadingPercent: 0, endorsements: [], ...before?.acceptance, risks };
  const maxLoadingPercent = loadingAllowed(definition.underwriting, viewer.permissions, rules);
  const lacksAuthority = maxLoadingPercent === undefined;
  return {
    revision: contentHash([product.hash, state.disclosure, risks]),
    rules,
    acceptance,
    maxLoadingPercent,
    obstacle: obstacleTo(referred, acceptance) ?? (lacksAuthority ? 'authority' : undefined),
  };
}

export function describeCase(referred: Referred, caller: Caller): ReferralCase {
  const { product, state, evaluation, before, endsPolicy } = referred;
  const { definition } = product;
  const { acceptance, rules, ...appraisal } = appraise(referred, caller);
  const priced = referred.pricedOn({ ...acceptance, loadingPercent: 0 });
  const words = wordsOf(product, caller.language).product;
  const reader = { ...caller, today: state.pricedOn ?? caller.today };
  const asHeld = referred.kind === 'quote' ? reader : { ...caller, pricedOn: reader.today };
  const reasons = [...new Set([...rules, ...(state.rating?.referralReasons ?? [])])];
  return {
    ...appraisal,
    rules: explainReferral(product, state, caller, { evaluation, reasons }),
    answers: answersInWords(product, state, asHeld),
    differences: before && differencesBetween(product, before, state, asHeld),
    endsPolicy,
    price: state.rating && explainPrice(product, priced ?? state, evaluation, caller.language),
    loadingPercent: acceptance.loadingPercent,
    endorsements: definition.underwriting.endorsements
      .filter(({ id, when }) => !when || acceptance.endorsements.includes(id))
      .map(({ id: code }) => {
        const { title, description } = describeEndorsement(definition, words, { code });
        return {
          code,
          text: `${title}: ${description}`,
          held: acceptance.endorsements.includes(code),
        };
      }),
  };
}
