// Sending a browser to the card provider, whatever is being paid for.
import { randomUUID } from 'node:crypto';
import { sameValue } from '#renderer/engine/data.ts';
import type { Caller } from '../auth/access.ts';
import type { Database } from '../db/database.ts';
import type { Services } from '../services.ts';
import { inCustomersLanguage } from '../users/language.ts';
import { insertAttempt, shelveIfUnopened, unfinishedAttempts, updateAttempt } from './attempts.ts';
import { reviewAttempt } from './fulfil.ts';
import type { Attempt } from './tables.ts';
import { shelveAttempts, watchAttempt, watchSeconds } from './watch.ts';

export type Order = Pick<Attempt, 'purpose' | 'subjectId' | 'revision' | 'request' | 'mandateId'>;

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
  await shelveAttempts(services, tx, order.subjectId);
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

/** Undefined when there is nothing left to pay on, because this page or one that it replaces was paid. */
export async function pageFor(services: Services, attempt: Attempt): Promise<string | undefined> {
  const { db, providers } = services;
  // Only one page may be open, so those that it replaces are closed before it is given out.
  for (const replaced of await unfinishedAttempts(db, attempt.subjectId)) {
    const checkout = replaced.status === 'SHELVED' && (await reviewAttempt(services, replaced));
    if (checkout && checkout.status === 'complete') return undefined;
  }
  if (attempt.sessionId) return (await providers.cards.readCheckout(attempt.sessionId)).url;
  try {
    const { sessionId, url } = await providers.cards.openCheckout({
      ...attempt.request,
      reference: attempt.reference,
    });
    await updateAttempt(db, attempt, { sessionId });
    return url;
  } catch (error) {
    // The provider would replay this failure for this reference, so the next try needs a new one.
    await shelveIfUnopened(db, attempt);
    throw error;
  }
}
