import { onceFor } from '#foundation/memo.ts';
import {
  expressionValue,
  holds,
  membersOf,
  type Evaluation,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Condition, Underwriting } from '#schemas/generated/config.ts';

/** Where a rule holds: at each such member of its list, or once for the whole quote. */
export function scopesWhere(evaluation: Evaluation, condition: Condition, over?: string): Scope[] {
  const scopes = over === undefined ? [undefined] : membersOf(evaluation, undefined, over);
  return scopes.filter((scope) => holds(evaluation, scope, condition));
}

/** Every rule that withholds a price: each criterion turned into one, the referrals and the declines. */
export const referringRules = onceFor((rules: Underwriting): Underwriting['referrals'] => {
  const missed = rules.eligibility.map((rule) => ({ ...rule, when: { not: rule.requires } }));
  return [...missed, ...rules.referrals, ...(rules.declines ?? [])];
});

/** Whether any of these reasons is one that staff cannot overrule. */
export function isDeclined({ declines = [] }: Underwriting, reasons: readonly string[]): boolean {
  return declines.some(({ id }) => reasons.includes(id));
}

/** A customer who is declined is not also told what staff might have accepted. */
export function decisive(rules: Underwriting, reasons: string[]): string[] {
  const declining = reasons.filter((id) => isDeclined(rules, [id]));
  return declining.length > 0 ? declining : reasons;
}

export function availableCovers(evaluation: Evaluation, { covers }: Underwriting): string[] {
  return covers
    .filter(({ available = true }) => holds(evaluation, undefined, available))
    .map(({ id }) => id);
}

/** Undefined if one cannot be worked out, since the cover would then seem to have no limit. */
export function coverLimits(
  evaluation: Evaluation,
  { covers }: Underwriting,
  held: readonly string[],
): Record<string, number> | undefined {
  const limits: Record<string, number> = {};
  for (const { id, limit } of covers) {
    if (limit === undefined || !held.includes(id)) continue;
    const pounds =
      typeof limit === 'number' ? limit : expressionValue(evaluation, undefined, limit);
    if (typeof pounds !== 'number' || pounds <= 0) return undefined;
    limits[id] = pounds;
  }
  return limits;
}
