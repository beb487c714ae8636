import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../db/database.ts';

/** One use of an allowance. The key is a hash, because it may be somebody's address. */
export const allowanceUses = pgTable(
  'allowance_uses',
  {
    id: uuid().primaryKey().defaultRandom(),
    key: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.key, table.expiresAt), index().on(table.expiresAt)],
);
