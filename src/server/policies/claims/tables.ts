import { boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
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
    /** Once staff have corrected it, the claims service can no longer change its type. */
    correctedAt: instant(),
    /** It then counts for nothing. The row stays, so that a later report cannot bring it back. */
    withdrawnAt: instant(),
    /** Reported after its term renewed, it reprices the next. Those of the first release do not. */
    reprices: boolean().notNull().default(false),
  },
  (table) => [index().on(table.policyId)],
);
