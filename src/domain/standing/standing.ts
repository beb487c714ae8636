// Where a policy and its account stand. Whatever tells a customer so reads it here, so that no two disagree.
import type { Standing } from '#schemas/generated/api.ts';
import { coverStanding, type CoverFacts } from './cover.ts';
import { paymentStanding, type PaymentFacts } from './payment.ts';

export function standingOf(facts: CoverFacts & PaymentFacts, now: Date): Standing {
  const cover = coverStanding(facts, now);
  return { cover, payment: paymentStanding(facts, cover) };
}
