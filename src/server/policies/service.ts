import { and, desc, eq } from 'drizzle-orm';
import type { Product } from '#domain/product.ts';
import type { PoliciesQuery } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { found, type Services } from '#server/platform/index.ts';
import { policies, policyVersions, type PolicyRow, type VersionRow } from './tables.ts';
import { inForce } from './timeline.ts';

/** A policy with its latest version, and the configuration that it was sold under. */
export interface OpenPolicy {
  policy: PolicyRow;
  version: VersionRow;
  product: Product;
}

export async function findPolicies(
  { db, archive }: Services,
  { brand, ownerId }: Caller,
  { policyId, policyNumber, schemeCode }: PoliciesQuery & { policyId?: string },
): Promise<OpenPolicy[]> {
  const rows = await db
    .selectDistinctOn([policies.policyId], { policy: policies, version: policyVersions })
    .from(policies)
    .innerJoin(policyVersions, eq(policyVersions.policyId, policies.policyId))
    .where(
      and(
        eq(policies.brand, brand.id),
        eq(policies.userId, ownerId),
        policyId ? eq(policies.policyId, policyId) : undefined,
        policyNumber ? eq(policies.policyNumber, policyNumber) : undefined,
        schemeCode ? eq(policies.schemeCode, schemeCode) : undefined,
      ),
    )
    .orderBy(policies.policyId, desc(policyVersions.number));
  const newestFirst = rows.toSorted(
    (a, b) => Number(b.policy.inceptedAt) - Number(a.policy.inceptedAt),
  );
  return Promise.all(
    newestFirst.map(async (row) => ({
      ...row,
      product: found(await archive.find(db, brand, row.policy.configHash), 'product'),
    })),
  );
}

export async function openPolicy(
  services: Services,
  caller: Caller,
  policyId: string,
): Promise<OpenPolicy> {
  const [policy] = await findPolicies(services, caller, { policyId });
  return found(policy, 'policy');
}

/** With the version in force, for whatever shows the policy as it is now. */
export async function openInForce(
  services: Services,
  caller: Caller,
  policyId: string,
): Promise<OpenPolicy> {
  return inForce(services.db, await openPolicy(services, caller, policyId), caller.now);
}
