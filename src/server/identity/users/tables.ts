import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { boolean, jsonb, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Answers } from '#schemas/generated/config.ts';

/** Folds only A to Z. Wider rules turn İ into i, and would let a look-alike domain pass for another. */
export const foldCase = (email: SQLWrapper | string): SQL => sql`lower(${email} collate "C")`;

export const users = pgTable(
  'users',
  {
    id: text().primaryKey(),
    brand: text().notNull(),
    email: text().notNull(),
    firstName: text(),
    lastName: text(),
    phone: text(),
    /** The one in which they last bought or used the site. */
    language: text(),
    /** Answers to the brand's account settings, by input name, but for the phone number. */
    settings: jsonb().$type<Answers>().notNull().default({}),
    /** What the built-in provider writes into this user's tokens. */
    permissions: text().array().notNull().default([]),
    /** False for a buyer who has yet to prove that the address is theirs. */
    hasSignedIn: boolean().notNull().default(false),
  },
  (table) => [uniqueIndex('users_brand_folded_email_index').on(table.brand, foldCase(table.email))],
);

export type User = typeof users.$inferSelect;

/** Who a user is to an outside issuer, which may know one person by several subjects. */
export const identities = pgTable(
  'identities',
  {
    brand: text().notNull(),
    issuer: text().notNull(),
    subject: text().notNull(),
    userId: text()
      .notNull()
      .references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.brand, table.issuer, table.subject] })],
);
