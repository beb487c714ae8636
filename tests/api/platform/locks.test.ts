import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { lockPolicy } from '#server/policies/queries.ts';
import { policyholder } from '../../support/policy.ts';
import { startTestServer } from '../server.ts';

test.runIf(process.env.TEST_DATABASE_URL)(
  'a policy that is held keeps out a second change, but not a bill that refers to it',
  async () => {
    const server = await startTestServer();
    const { services, db } = server;
    const { policyId } = await policyholder(server.url);
    const { rows } = await server.connection.executeSql('select user_id, brand from policies');
    const [{ user_id: ownerId, brand: brandId }] = rows as Record<string, string>[];
    const brand = services.brands.all.find(({ id }) => id === brandId)!;
    const isFree = async (strength: string) =>
      (await db.$count(sql.raw(`(select 1 from policies for ${strength} skip locked) free`))) === 1;

    await db.transaction(async (tx) => {
      await lockPolicy(services, tx, { brand, ownerId }, policyId);
      expect(await isFree('no key update')).toBe(false);
      // What PostgreSQL takes to check a foreign key.
      expect(await isFree('key share')).toBe(true);
    });
    await server.close();
  },
);
