import { jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { NoClaimsStep } from '#schemas/generated/api.ts';
import { policies } from '#server/policies/index.ts';

/** What is kept beside a renewal's proposal. Both are written only while the policy is held. */
export const renewals = pgTable('renewals', {
  policyId: text()
    .primaryKey()
    .references(() => policies.policyId),
  /** The proposal as the policy alone would make it, to tell the customer's own changes from it. */
  basis: jsonb().$type<ProposalState>().notNull(),
  noClaims: jsonb().$type<NoClaimsStep>(),
  /** A hash of what the latest notice said. */
  noticed: text(),
  checkIds: jsonb().$type<Record<string, string>>().notNull(),
});

export type RenewalRow = typeof renewals.$inferSelect;

/** What a customer has been told once, and must not be told again. */
export const policyNotices = pgTable(
  'policy_notices',
  {
    policyId: text()
      .notNull()
      .references(() => policies.policyId),
    subject: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.policyId, table.subject] })],
);
