import { boolean, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { Collection } from '#domain/billing/collection-days.ts';
import { customerAccounts } from '#server/money/index.ts';
import { instant } from '#server/platform/index.ts';
import { policies } from '#server/policies/index.ts';

/** Its lines and balances are not stored: they are read from the ledger. */
export const statements = pgTable(
  'statements',
  {
    statementId: text().primaryKey(),
    accountId: text()
      .notNull()
      .references(() => customerAccounts.accountId),
    number: integer().notNull(),
    policyId: text()
      .notNull()
      .references(() => policies.policyId),
    /** The period that it invoices, if any. */
    periodStart: text(),
    /** The first day after it. */
    periodEnd: text(),
    amountDue: integer().notNull(),
    /** Its amount is still to be asked for. */
    isAwaited: boolean().notNull(),
    collection: jsonb().$type<Collection>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique().on(table.accountId, table.number),
    unique().on(table.policyId, table.periodStart),
  ],
);

export type StatementRow = typeof statements.$inferSelect;
