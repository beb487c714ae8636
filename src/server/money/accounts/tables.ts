import {
  bigint,
  index,
  integer,
  jsonb,
  pgSequence,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import type { Arrear } from '#domain/billing/arrears.ts';
import type { Collection } from '#domain/billing/collection-days.ts';
import type { PostedFee } from '#domain/billing/fees.ts';
import type { PostedCover } from '#domain/billing/period-cost.ts';
import type { BillingDayMove } from '#domain/billing/periods.ts';
import type { Book, PaymentSource } from '#domain/ledger/postings.ts';
import type { CustomerAccount, StatementLineType } from '#schemas/generated/api.ts';
import { users } from '#server/identity/index.ts';
import { instant } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';

export const policyNumbers = pgSequence('policy_numbers', { startWith: 10_000_001 });

/** Opened for a proposal before checkout. It gets its user when the policy is bound. */
export const customerAccounts = pgTable(
  'customer_accounts',
  {
    accountId: text().primaryKey(),
    brand: text().notNull(),
    /** The policy number. */
    accountCode: text().notNull().unique(),
    proposalCode: text()
      .notNull()
      .unique()
      .references(() => proposals.proposalCode, { onDelete: 'cascade' }),
    userId: text().references(() => users.id),
    status: text().$type<CustomerAccount['accountStatus']>().notNull(),
    paymentMethodId: text(),
    /** Null until the customer chooses one. */
    paymentDay: integer(),
    billingDayMoves: jsonb().$type<BillingDayMove[]>().notNull().default([]),
    arrears: jsonb().$type<Arrear[]>().notNull().default([]),
    /** Another try at the arrears, while it is still to be made. */
    retry: jsonb().$type<Collection>(),
    suspendedAt: instant(),
    cancelsAt: instant(),
    /** The deadline that was set last, so that it is not set again. */
    reviewAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

export type AccountRow = typeof customerAccounts.$inferSelect;

/** Append-only, as are its postings. */
export const ledgerTransactions = pgTable(
  'ledger_transactions',
  {
    transactionId: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    /** Names the event, so that hearing of it twice posts it once. */
    key: text().notNull().unique(),
    /** No foreign key: the ledger names nobody, and outlasts an account that is erased. */
    accountId: text().notNull(),
    type: text().$type<StatementLineType>().notNull(),
    source: text().$type<PaymentSource | 'MTA'>(),
    effectiveAt: instant().notNull(),
    /** The statement that shows it, which may be still to come. */
    statementNumber: integer().notNull(),
    cover: jsonb().$type<PostedCover>(),
    fee: jsonb().$type<PostedFee>(),
    /** The change or cancellation that caused it. */
    adjustmentId: text(),
    /** The payment that was made, reversed or refunded. */
    paymentId: text(),
  },
  (table) => [index().on(table.accountId)],
);

export const ledgerPostings = pgTable(
  'ledger_postings',
  {
    transactionId: bigint({ mode: 'number' })
      .notNull()
      .references(() => ledgerTransactions.transactionId),
    line: integer().notNull(),
    book: text().$type<Book>().notNull(),
    amount: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.transactionId, table.line] })],
);
