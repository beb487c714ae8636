import { and, desc, eq, inArray, isNull } from 'drizzle-orm';
import { found, type Database, type Services, type Visit } from '#server/platform/index.ts';
import { claims } from './claims/tables.ts';
import type { OpenPolicy } from './service.ts';
import { policies, policyVersions, type PolicyRow, type VersionRow } from './tables.ts';

export type VersionDate = Pick<VersionRow, 'number' | 'effectiveAt'>;

/** Oldest first. Each backdated change repeats the later versions, so most are never needed whole. */
export function versionDatesOf(db: Database, policyId: string): Promise<VersionDate[]> {
  return db
    .select({ number: policyVersions.number, effectiveAt: policyVersions.effectiveAt })
    .from(policyVersions)
    .where(eq(policyVersions.policyId, policyId))
    .orderBy(policyVersions.number);
}

/** Oldest first: all of them, or only some. */
export function versionsOf(
  db: Database,
  policyId: string,
  only?: readonly VersionDate[],
): Promise<VersionRow[]> {
  const isWanted =
    only &&
    inArray(
      policyVersions.number,
      only.map(({ number }) => number),
    );
  return db
    .select()
    .from(policyVersions)
    .where(and(eq(policyVersions.policyId, policyId), isWanted))
    .orderBy(policyVersions.number);
}

export async function findVersion(
  db: Database,
  policyId: string,
  number: number,
): Promise<VersionRow> {
  const isThisOne = and(eq(policyVersions.policyId, policyId), eq(policyVersions.number, number));
  return found((await db.select().from(policyVersions).where(isThisOne))[0], 'version');
}

/**
 * Holds the policy until the transaction ends, so that its versions are made in turn. A stronger
 * lock would deadlock with billing, which holds the account as it writes rows that name the policy.
 */
export async function lockPolicy(
  { archive }: Services,
  tx: Database,
  { brand, ownerId }: Pick<Visit, 'brand'> & { ownerId: string },
  policyId: string,
): Promise<OpenPolicy> {
  const owned = and(
    eq(policies.policyId, policyId),
    eq(policies.brand, brand.id),
    eq(policies.userId, ownerId),
  );
  const policy = found(
    (await tx.select().from(policies).where(owned).for('no key update'))[0],
    'policy',
  );
  const [version] = await tx
    .select()
    .from(policyVersions)
    .where(eq(policyVersions.policyId, policyId))
    .orderBy(desc(policyVersions.number))
    .limit(1);
  const product = await archive.find(tx, brand, policy.configHash);
  return { policy, version: found(version, 'policy'), product: found(product, 'product') };
}

export async function updatePolicy(
  tx: Database,
  policy: PolicyRow,
  values: Partial<PolicyRow>,
): Promise<PolicyRow> {
  await tx.update(policies).set(values).where(eq(policies.policyId, policy.policyId));
  return { ...policy, ...values };
}

export async function hasClaim(db: Database, policyId: string): Promise<boolean> {
  return (
    (await db.$count(claims, and(eq(claims.policyId, policyId), isNull(claims.withdrawnAt)))) > 0
  );
}

export async function findPolicyBrand(
  db: Database,
  policyId: string,
): Promise<{ brand: string } | undefined> {
  const [policy] = await db
    .select({ brand: policies.brand })
    .from(policies)
    .where(eq(policies.policyId, policyId));
  return policy;
}
