import { isNotNull } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { Reason } from '#domain/policy/cover-movements.ts';
import { instant, type Repricing } from '#server/platform/index.ts';

export type PremiumKind = 'sale' | 'change' | 'renewal' | 'cancellation';

export type PremiumDetail =
  Repricing | 'start-date' | 'correction' | 'not-taken-up' | 'voided' | 'not-paid';

/**
 * What each sale, change, renewal or cancellation adds to the cost of a whole term. Like the ledger,
 * it is append-only, names nobody and outlasts an account that is erased.
 */
export const premiumEntries = pgTable(
  'premium_entries',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    brand: text().notNull(),
    recordedAt: instant().notNull(),
    kind: text().$type<PremiumKind>().notNull(),
    detail: text().$type<PremiumDetail>(),
    schemeCode: text().notNull(),
    partner: text(),
    accountId: text().notNull(),
    policyId: text().notNull(),
    adjustmentId: text(),
    effectiveOn: text().notNull(),
    termStart: text().notNull(),
    termLastDay: text().notNull(),
    net: integer().notNull(),
    tax: integer().notNull(),
    fees: integer().notNull(),
    creditCharge: integer().notNull(),
    commission: integer().notNull(),
    /** The net and tax that the ledger holds under `adjustmentId`. Invoices post the rest. */
    posted: integer().notNull(),
  },
  (table) => [
    index().on(table.brand, table.recordedAt, table.id),
    index()
      .on(table.brand, table.partner, table.recordedAt, table.id)
      .where(isNotNull(table.partner)),
    index().on(table.accountId),
  ],
);

export type PremiumEntry = typeof premiumEntries.$inferSelect;

/** A vehicle going on or off cover. Once `reportedAt` has come, the row is never changed. */
export const coverEntries = pgTable(
  'cover_entries',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    brand: text().notNull(),
    /** `effectiveAt`, or when it became known if that was later. */
    reportedAt: instant().notNull(),
    effectiveAt: instant().notNull(),
    isOn: boolean().notNull(),
    reason: text().$type<Reason>().notNull(),
    registration: text().notNull(),
    make: text().notNull(),
    model: text().notNull(),
    policyNumber: text().notNull(),
    schemeCode: text().notNull(),
    partner: text(),
    accountId: text().notNull(),
  },
  (table) => [
    index().on(table.brand, table.reportedAt, table.id),
    index()
      .on(table.brand, table.partner, table.reportedAt, table.id)
      .where(isNotNull(table.partner)),
    index().on(table.accountId),
  ],
);

export type CoverEntry = typeof coverEntries.$inferSelect;
