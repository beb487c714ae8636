import {
  boolean,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import type { Ending } from '#domain/policy/policy.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Change } from '#schemas/generated/api.ts';
import { configurations } from '#server/catalogue/index.ts';
import { users } from '#server/identity/index.ts';
import { customerAccounts } from '#server/money/index.ts';
import { instant } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';

/** One term of cover. It keeps the configuration that it was sold under. */
export const policies = pgTable(
  'policies',
  {
    policyId: text().primaryKey(),
    brand: text().notNull(),
    userId: text()
      .notNull()
      .references(() => users.id),
    policyNumber: text().notNull(),
    schemeCode: text().notNull(),
    configHash: text()
      .notNull()
      .references(() => configurations.hash),
    proposalCode: text()
      .notNull()
      .unique()
      .references(() => proposals.proposalCode),
    accountId: text()
      .notNull()
      .references(() => customerAccounts.accountId),
    inceptedAt: instant().notNull(),
    expiredAt: instant().notNull(),
    terminatedAt: instant(),
    ending: text().$type<Ending>(),
    autoRenewalEnabled: boolean().notNull(),
    optOutReason: text(),
    /** The term that this one renewed. */
    sourcePolicyId: text().unique(),
    renewalCycle: integer().notNull().default(0),
    /** Null on the first term, whose own start it is. */
    firstInceptedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.userId), index().on(table.accountId)],
);

export type PolicyRow = typeof policies.$inferSelect;

/** Append-only. */
export const policyVersions = pgTable(
  'policy_versions',
  {
    policyId: text()
      .notNull()
      .references(() => policies.policyId),
    number: integer().notNull(),
    effectiveAt: instant().notNull(),
    recordedAt: instant().notNull(),
    /** What made it from the version before. The first has none. */
    changes: json().$type<Change[]>().notNull(),
    state: jsonb().$type<ProposalState>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.policyId, table.number] })],
);

export type VersionRow = typeof policyVersions.$inferSelect;
