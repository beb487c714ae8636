import { eq } from 'drizzle-orm';
import type { Database } from '#server/platform/index.ts';
import { claims } from './tables.ts';

export async function hasClaim(db: Database, policyId: string): Promise<boolean> {
  return (await db.$count(claims, eq(claims.policyId, policyId))) > 0;
}
