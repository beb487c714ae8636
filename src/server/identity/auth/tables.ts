import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '#server/platform/index.ts';

/** Anonymous sessions. Only a token's hash is stored, so a copy of the table opens nothing. */
export const sessions = pgTable('sessions', {
  tokenHash: text().primaryKey(),
  brand: text().notNull(),
  ownerId: text().notNull(),
  expiresAt: instant().notNull(),
});
