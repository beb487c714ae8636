// What follows when a bank cancels or reinstates a mandate.
import type { Pence } from '#domain/money.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import { standingIn } from '../policies/standing.ts';
import { midnightOn, openBooks, type Books } from './books.ts';
import { estimateOf } from './estimate.ts';
import { mailAccountHolder } from './mail.ts';
import { review } from './review.ts';

async function nextDue(books: Books): Promise<{ amount: Pence; dueAt: string } | undefined> {
  const awaited = books.statements.find(({ isAwaited }) => isAwaited);
  if (awaited) {
    const dueAt = midnightOn(books, awaited.collection.dueOn).toISOString();
    return { amount: awaited.amountDue, dueAt };
  }
  const [estimate] = await estimateOf(books);
  return estimate?.amountDue
    ? { amount: estimate.amountDue, dueAt: estimate.paymentDueAt }
    : undefined;
}

/** Call it once for each change in the status of the mandate that pays an account. */
export async function reviewMandateNews(
  services: Services,
  tx: Database,
  visit: Visit,
  accountId: string,
): Promise<void> {
  const books = await openBooks(services, tx, visit, accountId);
  await review(books);
  const { cover, payment } = standingIn(books);
  if (!payment.hasMethod && cover.isLive)
    await mailAccountHolder(books, 'mandate-cancelled', { next: await nextDue(books) });
}
