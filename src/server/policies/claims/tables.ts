import { index, pgTable, text } from 'drizzle-orm/pg-core';
import type { ClaimStatus } from '#schemas/generated/api.ts';
import { instant } from '#server/platform/index.ts';
import { policies } from '../tables.ts';

export const claims = pgTable(
  'claims',
  {
    claimReference: text().primaryKey(),
    policyId: text()
      .notNull()
      .references(() => policies.policyId),
    status: text().$type<ClaimStatus>().notNull(),
    claimType: text().notNull(),
    insuredName: text().notNull(),
    /** yyyy-MM-dd */
    occurredDate: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.policyId)],
);
