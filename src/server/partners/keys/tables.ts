import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, type Scope } from '#server/platform/index.ts';

/** Only a key's hash is stored, so a copy of the table opens nothing. */
export const partnerKeys = pgTable('partner_keys', {
  /** How the key begins, so that its holder and the operator can name it to each other. */
  keyId: text().primaryKey(),
  keyHash: text().notNull().unique(),
  brand: text().notNull(),
  /** A partner is known by its name, which all its keys share. */
  partner: text().notNull(),
  scopes: text().array().$type<Scope[]>().notNull(),
  wholeBrand: boolean().notNull(),
  perHour: integer().notNull(),
  createdAt: instant().notNull(),
  revokedAt: instant(),
});

export type KeyRow = typeof partnerKeys.$inferSelect;
