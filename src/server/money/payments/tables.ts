import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { PaymentSource } from '#domain/ledger/postings.ts';
import type { PaymentMethod, PaymentMethodType } from '#schemas/generated/api.ts';
import { instant } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { customerAccounts } from '../accounts/tables.ts';

export const paymentMethods = pgTable(
  'payment_methods',
  {
    /** The provider's id for the card or mandate. */
    id: text().primaryKey(),
    brand: text().notNull(),
    /** Who set it up. That may not be the user whose policy it pays for. */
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

/** The card or mandate that will pay for a quote. */
export const quoteMethods = pgTable(
  'quote_methods',
  {
    proposalCode: text()
      .notNull()
      .references(() => proposals.proposalCode, { onDelete: 'cascade' }),
    type: text().$type<PaymentMethodType>().notNull(),
    methodId: text()
      .notNull()
      .references(() => paymentMethods.id, { onDelete: 'cascade' }),
    /** The name and date of birth that the quote had when the method was given. */
    policyholder: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.proposalCode, table.type] })],
);

export type QuoteToPay = Pick<typeof quoteMethods.$inferSelect, 'proposalCode' | 'policyholder'>;

/** A visit to the Direct Debit provider's page, tied to whoever began it. */
export const mandateFlows = pgTable(
  'mandate_flows',
  {
    id: text().primaryKey(),
    brand: text().notNull(),
    ownerId: text().notNull(),
    requestId: text().unique(),
    /** Those that the mandate is to pay for. Emptied once it does, so an old link changes nothing. */
    accountIds: jsonb().$type<string[]>().notNull(),
    /** Or the quote that it is to pay for. */
    proposalCode: text().references(() => proposals.proposalCode, { onDelete: 'cascade' }),
    /** As in `quoteMethods`. Emptied like `accountIds`. */
    policyholder: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.proposalCode)],
);

export type FlowRow = typeof mandateFlows.$inferSelect;

interface CollectionRequest {
  currency: string;
  description: string;
  statementDescriptor: string;
  chargeDate?: string;
}

export type MoneyStatus = 'PENDING' | 'SETTLED' | 'FAILED';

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
    status: text().$type<MoneyStatus>().notNull(),
    /** The saved card or mandate, if it is one. */
    methodId: text(),
    /** What the provider is asked, when it is we who ask. It never changes, so asking again is safe. */
    request: jsonb().$type<CollectionRequest>(),
    /** The statement that it collects. */
    statementId: text(),
    /** The day that the provider gave for a Direct Debit. */
    chargeDate: text(),
    /** It is for arrears, which stand until it settles. */
    isRetry: boolean().notNull().default(false),
    /** It is no longer wanted, and is stopped if the bank does not have it yet. */
    isWithdrawn: boolean().notNull().default(false),
    /** The part of a SETTLED payment that a dispute has taken back. One for the whole makes it FAILED. */
    disputed: integer().notNull().default(0),
    /** How many of the provider's answers have been recorded, so that a slow one cannot undo a later. */
    answers: integer().notNull().default(0),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId)],
);

export type PaymentRow = typeof payments.$inferSelect;

export const refunds = pgTable(
  'refunds',
  {
    /** Ours, and the idempotency key at the provider. */
    id: text().primaryKey(),
    /** Null, as is the payment, for money that bought nothing and so never reached an account. */
    accountId: text().references(() => customerAccounts.accountId),
    paymentId: text().references(() => payments.id),
    source: text().$type<PaymentSource>().notNull(),
    providerPaymentId: text().notNull(),
    providerId: text().unique(),
    amount: integer().notNull(),
    status: text().$type<MoneyStatus>().notNull(),
    /** The provider's last answer was "not yet", so it is known not to have been made. */
    isWaiting: boolean().notNull().default(false),
    /** It is FAILED only because we stopped asking, so its payment can still be refunded. */
    isWithdrawn: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId), index().on(table.providerPaymentId)],
);

export type RefundRow = typeof refunds.$inferSelect;
