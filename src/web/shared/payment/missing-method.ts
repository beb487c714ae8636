import type { CustomerAccount, PaymentMethodType } from '#schemas/generated/api.ts';

/** The way to pay that an account lacks, which matters only while there is more to collect. */
export function missingMethodOf(
  { paymentMethod, standing }: CustomerAccount,
  offered: readonly PaymentMethodType[],
): PaymentMethodType | undefined {
  if (!standing?.hasPaymentsToCome || standing.hasMethod) return undefined;
  return offered.find((type) => type === paymentMethod?.type) ?? offered[0];
}
