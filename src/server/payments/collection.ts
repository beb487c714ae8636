import { eq } from 'drizzle-orm';
import {
  DebitRefused,
  type DirectDebitProvider,
} from '#providers/direct-debit/direct-debit-provider.ts';
import { defineJob } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { movePayment } from './payments.ts';
import { payments } from './tables.ts';

type Collection = Parameters<DirectDebitProvider['collect']>[0];

/** Asks for a pending payment by Direct Debit. Its `reference` is the payment's id. */
export const collectPayment = defineJob<Collection>(
  'collect-payment',
  async (services, collection) => {
    const { db, providers, clock } = services;
    const id = collection.reference;
    const outcome = await providers.directDebit.collect(collection).catch((error: unknown) => {
      if (error instanceof DebitRefused) return undefined;
      throw error;
    });
    const now = await clock.now();
    await db.transaction(async (tx) => {
      if (outcome)
        await tx.update(payments).set({ providerId: outcome.paymentId }).where(eq(payments.id, id));
      await movePayment(tx, id, outcome?.status ?? 'FAILED', now);
    });
  },
);

export async function reviewCollection(
  { db, providers, clock }: Services,
  providerId: string,
): Promise<void> {
  const [payment] = await db.select().from(payments).where(eq(payments.providerId, providerId));
  if (!payment) return;
  const { status } = await providers.directDebit.readPayment(providerId);
  const now = await clock.now();
  await db.transaction((tx) => movePayment(tx, payment.id, status, now));
}
