// When each of a term's deadlines falls. What they do is in renewals/deadlines.ts.
import { windowOpensOn } from '#domain/renewal/review.ts';
import { startOfDay } from '#foundation/zone.ts';
import { setDeadline, type Database } from '#server/platform/index.ts';
import type { OpenPolicy } from './service.ts';

export const termReminders = {
  inForce: 'policy-in-force',
  windowOpens: 'renewal-window-opens',
  edited: 'renewal-edited',
  ends: 'term-ends',
};

export function windowOpensAt({ policy, product }: OpenPolicy): Date {
  const opens = startOfDay(windowOpensOn(product, policy), product.definition.formats.timeZone);
  return opens > policy.inceptedAt ? opens : policy.inceptedAt;
}

/** Call it for each new version, which may have moved the term or ended it. */
export async function watchTerm(tx: Database, open: OpenPolicy, now: Date): Promise<void> {
  const { policy, version } = open;
  const remind = (kind: string, dueAt: Date): Promise<void> =>
    setDeadline(tx, { kind }, { brand: policy.brand, subjectId: policy.policyId, dueAt });
  if (policy.terminatedAt) return remind(termReminders.ends, policy.terminatedAt);
  if (version.effectiveAt > now) await remind(termReminders.inForce, version.effectiveAt);
  // Once cover has started, only a cancellation moves its dates.
  if (version.number > 1 && version.effectiveAt > policy.inceptedAt) return;
  await remind(termReminders.windowOpens, windowOpensAt(open));
  await remind(termReminders.ends, policy.expiredAt);
}
