import { eq } from 'drizzle-orm';
import type { Handover } from '#schemas/generated/api.ts';
import { found, type BoughtPolicy, type Database, type Visit } from '#server/platform/index.ts';
import { coverDaysOf, handoverTo, mayBePaired, neverRan, partnerOf } from '#server/quotes/index.ts';
import { versionsOf } from './queries.ts';
import type { OpenPolicy } from './service.ts';
import { policies } from './tables.ts';

export async function policyBoughtFrom(
  db: Database,
  proposalCode: string,
): Promise<BoughtPolicy | undefined> {
  const [policy] = await db.select().from(policies).where(eq(policies.proposalCode, proposalCode));
  if (!policy) return undefined;
  const states = (await versionsOf(db, policy.policyId)).map(({ state }) => state);
  return {
    ...policy,
    asSold: found(states[0], 'version'),
    latest: found(states.at(-1), 'version'),
  };
}

/** How driveaway cover meets its upgrade, or an upgrade its driveaway cover. */
export async function handoverOfPolicy(
  db: Database,
  { policy, version: { state }, product }: OpenPolicy,
  at: Pick<Visit, 'brand' | 'now'>,
): Promise<Handover | undefined> {
  const partner = mayBePaired(at.brand, product)
    ? await partnerOf(db, at, policy, policyBoughtFrom)
    : undefined;
  const days = neverRan(policy) ? undefined : coverDaysOf(policy, at);
  return partner && handoverTo(partner, { product, state, days }, at);
}
