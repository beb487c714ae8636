import type { CustomerAccount, PaymentMethod, Policy } from '#schemas/generated/api.ts';
import { activeScheduleOf } from '#web/app/proposal-details.ts';

export type PaymentProblem = 'outstanding' | 'noDirectDebit' | 'noCard';

function hasPaymentsToCome({ policyDetail, currentPolicyVersion }: Policy): boolean {
  return (
    ['ACTIVE', 'PENDING'].includes(policyDetail.policyStatus) &&
    activeScheduleOf(currentPolicyVersion.quote).payments > 1
  );
}

/** A debt outlasts its policy. A missing way to pay matters only while there is more to collect. */
export function paymentProblemsOf(
  { accountCode, outstandingAmount, paymentMethodType }: CustomerAccount,
  policies: readonly Policy[],
  mandates: readonly PaymentMethod[],
): PaymentProblem[] {
  const problems: PaymentProblem[] = outstandingAmount > 0 ? ['outstanding'] : [];
  const billed = policies.filter(({ policyNumber }) => policyNumber === accountCode);
  if (!billed.some(hasPaymentsToCome) || paymentMethodType === 'CARD') return problems;
  if (!paymentMethodType) return [...problems, 'noCard'];
  const hasMandate = mandates.some(({ status }) => status !== 'CANCELLED');
  return hasMandate ? problems : [...problems, 'noDirectDebit'];
}
