import type { CustomerAccount, PaymentMethodType, Policy } from '#schemas/generated/api.ts';
import { activeScheduleOf } from './proposal-details.ts';

export function hasPaymentsToCome({ policyDetail, currentPolicyVersion }: Policy): boolean {
  return (
    ['ACTIVE', 'PENDING'].includes(policyDetail.policyStatus) &&
    activeScheduleOf(currentPolicyVersion.quote).payments > 1
  );
}

/** The way to pay that an account lacks, which matters only while there is more to collect. */
export function missingMethodOf(
  { paymentMethod }: CustomerAccount,
  policy: Policy,
  offered: readonly PaymentMethodType[],
): PaymentMethodType | undefined {
  const isUsable = paymentMethod && paymentMethod.status !== 'CANCELLED';
  if (isUsable || !hasPaymentsToCome(policy)) return undefined;
  return offered.find((type) => type === paymentMethod?.type) ?? offered[0];
}
