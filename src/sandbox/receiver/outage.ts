import { eq } from 'drizzle-orm';
import { sum } from '#domain/money.ts';
import { pauseSeconds, webhookEndpoints } from '#server/partners/index.ts';
import { visitAt, type ServedBrand, type Services } from '#server/platform/index.ts';
import { whileDown } from '../controls/faults.ts';
import { connectReceiver, receiverId, settleReceiver } from './receiver.ts';

/** Leaves the receiver in the work queue. It is up again afterwards, so that a retry works. */
export async function withReceiverDown(
  { db, clock }: Services,
  brand: ServedBrand,
  causeEvents: () => Promise<unknown>,
): Promise<void> {
  const visit = visitAt(brand, await clock.now());

  await connectReceiver(db, visit);
  await whileDown(db, 'endpoint', async () => {
    await causeEvents();
    await settleReceiver(db, visit);
    // Its tries are spread over most of an hour, so all but the last are skipped.
    const failingSince = new Date(Number(visit.now) - sum(pauseSeconds) * 1000);
    await db
      .update(webhookEndpoints)
      .set({ failures: pauseSeconds.length, failingSince, nextTryAt: null })
      .where(eq(webhookEndpoints.endpointId, receiverId(brand)));
    await settleReceiver(db, visit);
  });
}
