// Whether, and when, a policy comes up for renewal.
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { ReviewType } from '#schemas/generated/config.ts';
import { policyStatus, type PolicyLife, type Term } from '../policy/policy.ts';
import type { Product } from '../product.ts';

export function reviewTypeOf({ definition: { settings } }: Product): ReviewType {
  return settings.kind === 'DRIVEAWAY' ? 'NEVER' : (settings.renewal.reviewType ?? 'AUTO');
}

/** What the customer may set auto-renewal to. */
export function autoRenewalOptions({ definition: { settings } }: Product): boolean[] {
  const { allowModifyAutoRenewal, autoRenewalOptions: options = [true, false] } = settings.renewal;
  return allowModifyAutoRenewal ? options : [];
}

/** The first day of the next term. */
export function renewalDay({ definition }: Product, { expiredAt }: Term): LocalDate {
  return dateAt(expiredAt, definition.formats.timeZone);
}

export function windowOpensOn(product: Product, term: Term): LocalDate {
  const { renewalWindowDays } = product.definition.settings.management;
  return addDays(renewalDay(product, term), -renewalWindowDays);
}

/** Opting out does not stop it, because that can be undone. */
export function isRenewalStopped(product: Product, policy: PolicyLife, now: Date): boolean {
  return (
    reviewTypeOf(product) === 'NEVER' ||
    policy.terminatedAt !== null ||
    policyStatus(policy, now) === 'LAPSED'
  );
}
