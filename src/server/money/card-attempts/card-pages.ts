// Sending a browser to the card provider, whatever is being paid for.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { sameValue } from '#foundation/data.ts';
import type { CardCheckout } from '#providers/cards/card-provider.ts';
import type { CardRedirect } from '#schemas/generated/api.ts';
import { inCustomersLanguage, type Caller } from '#server/identity/index.ts';
import { ApiProblem, returnAddress, type Database, type Services } from '#server/platform/index.ts';
import { reviewAttempt } from './fulfil.ts';
import { closeIfUnopened, insertAttempt, unfinishedAttempts, updateAttempt } from './queries.ts';
import type { Attempt } from './tables.ts';
import { closeCardPages, watchAttempt, watchSeconds } from './watch.ts';

export type Order = Pick<Attempt, 'purpose' | 'subjectId' | 'revision' | 'request' | 'mandateId'>;

/** How the card is given. */
export type CardPageOptions = Pick<
  Order['request'],
  'successUrl' | 'cancelUrl' | 'byPhone' | 'takenBy'
>;

/** Whichever card attempt pays for the thing, or nothing if it needs paying no longer. */
export type ChooseAttempt = (cardPage: CardPageOptions) => Promise<Attempt | undefined>;

/** The open attempt if it is for the same thing, so that two tabs share a page. `tx` must hold the subject. */
export async function chooseAttempt(
  services: Services,
  tx: Database,
  caller: Caller,
  order: Order,
): Promise<Attempt> {
  const { ownerId, brand, now } = caller;
  const earlier = await unfinishedAttempts(tx, order.subjectId);
  const same = earlier.find((each) =>
    sameValue(each, { ...each, ...order, ownerId, status: 'OPEN' }),
  );
  if (same) return same;
  await closeCardPages(services, tx, order.subjectId);
  const { language } = await inCustomersLanguage(caller, async () => caller.user);
  const reference = randomUUID();
  const attempt: Attempt = {
    ...order,
    reference,
    brand: brand.id,
    ownerId,
    language,
    sessionId: null,
    status: 'OPEN',
    refusal: null,
    createdAt: now,
  };
  await insertAttempt(tx, attempt);
  await services.jobs.add(tx, watchAttempt, { reference }, watchSeconds);
  return attempt;
}

/** Finds out what became of any card page for a proposal or policy. It may have been paid. */
export async function reviewAttempts(services: Services, subjectId: string): Promise<void> {
  for (const attempt of await unfinishedAttempts(services.db, subjectId))
    await reviewAttempt(services, attempt);
}

const reviewPatienceMs = 3000;

/**
 * Runs work that may need no card, even if the provider cannot say what became of a card page. Its
 * answer is waited for only if the work then asks for payment. A page that proves to have been paid
 * for something that the work has overtaken is refunded.
 */
export async function afterTryingReview<Result>(
  services: Services,
  subjectId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const review = reviewAttempts(services, subjectId).then(() => true);
  const isReviewed = await Promise.race([
    review.catch(() => false),
    delay(reviewPatienceMs, false, { ref: false }),
  ]);
  return work().catch(async (error: unknown) => {
    if (isReviewed || !(error instanceof ApiProblem) || error.code !== 'payment-required')
      throw error;
    await review;
    return work();
  });
}

/** Undefined when there is nothing left to pay, because an attempt that it replaces was paid. */
export async function openAttempt(
  services: Services,
  attempt: Attempt,
): Promise<CardCheckout | undefined> {
  const { db, providers } = services;
  // Only one page may be open, so those that it replaces are closed before it is given out.
  for (const replaced of await unfinishedAttempts(db, attempt.subjectId)) {
    const checkout = replaced.status === 'SHELVED' && (await reviewAttempt(services, replaced));
    if (checkout && checkout.status === 'complete') return undefined;
  }
  if (attempt.sessionId) return providers.cards.readCheckout(attempt.sessionId);
  const { takenBy: _admin, ...request } = attempt.request;
  try {
    const checkout = await providers.cards.openCheckout({
      ...request,
      reference: attempt.reference,
    });
    await updateAttempt(db, attempt, { sessionId: checkout.sessionId });
    return checkout;
  } catch (error) {
    // The provider would replay this failure for this reference, so the next try needs a new one.
    await closeIfUnopened(db, attempt);
    throw error;
  }
}

/** With no page left to pay on, it has been paid, and the success address finds that out. */
export async function sendToCardPage(
  services: Services,
  caller: Caller,
  asked: Pick<CardPageOptions, 'successUrl' | 'cancelUrl'>,
  choose: ChooseAttempt,
): Promise<CardRedirect> {
  const successUrl = returnAddress(caller, 'successUrl', asked.successUrl).href;
  const cancelUrl = returnAddress(caller, 'cancelUrl', asked.cancelUrl).href;
  const attempt = await choose({ successUrl, cancelUrl });
  return { url: (attempt && (await openAttempt(services, attempt))?.url) ?? successUrl };
}
