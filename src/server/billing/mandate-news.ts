// What follows when a bank cancels or reinstates a mandate.
import type { Pence } from '#domain/money.ts';
import { standingIn } from '#server/policies/index.ts';
import { estimateOf } from './estimate.ts';
import { mailAccountHolder } from './mail.ts';
import { midnightOn, type BillingState } from './state.ts';

async function nextDue(
  billing: BillingState,
): Promise<{ amount: Pence; dueAt: string } | undefined> {
  const awaited = billing.statements.find(({ isAwaited }) => isAwaited);
  if (awaited) {
    const dueAt = midnightOn(billing, awaited.collection.dueOn).toISOString();
    return { amount: awaited.amountDue, dueAt };
  }
  const [estimate] = await estimateOf(billing);
  return estimate?.amountDue
    ? { amount: estimate.amountDue, dueAt: estimate.paymentDueAt }
    : undefined;
}

/** Call it once for each change in the status of the mandate that pays an account. */
export async function reportLostMandate(billing: BillingState): Promise<void> {
  const { cover, payment } = standingIn(billing);
  if (!payment.hasMethod && cover.isLive)
    await mailAccountHolder(billing, 'mandate-cancelled', { next: await nextDue(billing) });
}
