import { holds, membersOf, type Evaluation, type Scope } from '#renderer/engine/index.ts';
import type { Condition, Underwriting } from '#schemas/generated/config.ts';

/** Where a rule holds: at each such member of its list, or once for the whole quote. */
export function scopesWhere(evaluation: Evaluation, condition: Condition, over?: string): Scope[] {
  const scopes = over === undefined ? [undefined] : membersOf(evaluation, undefined, over);
  return scopes.filter((scope) => holds(evaluation, scope, condition));
}

/** The referral rules, after each criterion turned into one. */
export function referringRules(rules: Underwriting): Underwriting['referrals'] {
  const missed = rules.eligibility.map((rule) => ({ ...rule, when: { not: rule.requires } }));
  return [...missed, ...rules.referrals];
}

/** The ids of the criteria that are missed and the referral rules that hold. */
export function reasonsToRefer(evaluation: Evaluation, rules: Underwriting): string[] {
  return referringRules(rules)
    .filter(({ when, over }) => scopesWhere(evaluation, when, over).length > 0)
    .map(({ id }) => id);
}

export function availableCovers(evaluation: Evaluation, { covers }: Underwriting): string[] {
  return covers
    .filter(({ available = true }) => holds(evaluation, undefined, available))
    .map(({ id }) => id);
}
