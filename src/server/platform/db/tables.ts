import { pgTable, text } from 'drizzle-orm/pg-core';

/** Values fixed when the database is first used, such as its mode. */
export const installation = pgTable('installation', {
  name: text().primaryKey(),
  value: text().notNull(),
});
