import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { PaymentSource } from '#domain/ledger/postings.ts';
import type { PaymentMethod, PaymentMethodType } from '#schemas/generated/api.ts';
import { customerAccounts } from '../accounts/tables.ts';
import { instant } from '../db/columns.ts';

export const paymentMethods = pgTable(
  'payment_methods',
  {
    /** The provider's id for the card or mandate. */
    id: text().primaryKey(),
    brand: text().notNull(),
    ownerId: text().notNull(),
    type: text().$type<PaymentMethodType>().notNull(),
    status: text().$type<PaymentMethod['status']>().notNull(),
    /** What may be shown of it. */
    details: jsonb().$type<Omit<PaymentMethod, 'type' | 'status'>>().notNull(),
    /** The provider's customer that a card is attached to. */
    customerId: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.ownerId)],
);

export type MethodRow = typeof paymentMethods.$inferSelect;

/** A visit to the Direct Debit provider's page, tied to whoever began it. */
export const mandateFlows = pgTable('mandate_flows', {
  id: text().primaryKey(),
  brand: text().notNull(),
  ownerId: text().notNull(),
  requestId: text().unique(),
  createdAt: instant().notNull(),
});

export type FlowRow = typeof mandateFlows.$inferSelect;

export const payments = pgTable(
  'payments',
  {
    /** Ours, and the idempotency key at the provider. */
    id: text().primaryKey(),
    accountId: text()
      .notNull()
      .references(() => customerAccounts.accountId),
    source: text().$type<PaymentSource>().notNull(),
    providerId: text().unique(),
    amount: integer().notNull(),
    status: text().$type<'PENDING' | 'SETTLED' | 'FAILED'>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId)],
);

export type PaymentRow = typeof payments.$inferSelect;
