import { and, eq, isNull, lt, type SQL } from 'drizzle-orm';
import { errors, type Adapter, type AdapterPayload } from 'oidc-provider';
import type { Database } from '#server/platform/index.ts';
import { providerRecords as records } from './tables.ts';

/** Where the provider keeps one brand's records of one model. It checks their expiry itself. */
export function databaseAdapter(db: Database, brand: string, model: string): Adapter {
  const where = (...filters: SQL[]): SQL | undefined =>
    and(eq(records.brand, brand), eq(records.model, model), ...filters);

  async function findBy(filter: SQL): Promise<AdapterPayload | undefined> {
    const [row] = await db.select().from(records).where(where(filter));
    return row && { ...row.payload, ...(row.consumedAt && { consumed: true }) };
  }

  return {
    async upsert(id, payload, expiresIn) {
      const { grantId, uid } = payload;
      const values = { payload, grantId, uid, expiresAt: new Date(Date.now() + expiresIn * 1000) };
      await db
        .insert(records)
        .values({ brand, model, id, ...values })
        .onConflictDoUpdate({ target: [records.brand, records.model, records.id], set: values });
      // Each new sign-in clears up after the old ones.
      if (model === 'Interaction')
        await db.delete(records).where(lt(records.expiresAt, new Date()));
    },
    find: async (id) => (/^[\w-]+$/.test(id) ? findBy(eq(records.id, id)) : undefined),
    findByUid: (uid) => findBy(eq(records.uid, uid)),
    // Only the device flow, which is off, has user codes.
    findByUserCode: async () => undefined,
    async consume(id) {
      const consumed = await db
        .update(records)
        .set({ consumedAt: new Date() })
        .where(where(eq(records.id, id), isNull(records.consumedAt)))
        .returning({ id: records.id });
      // Two requests at once both find it unused, and only one may have it.
      if (consumed.length === 0) throw new errors.InvalidGrant('already used');
    },
    async destroy(id) {
      await db.delete(records).where(where(eq(records.id, id)));
    },
    async revokeByGrantId(grantId) {
      await db.delete(records).where(where(eq(records.grantId, grantId)));
    },
  };
}
