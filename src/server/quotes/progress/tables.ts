import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Progress } from '#domain/proposal/state/progress.ts';

/**
 * What a trigger keeps of a deleted quote, or only those that were bought would be left to count.
 * Nothing in it leads back to a person.
 */
export const deletedQuotes = pgTable(
  'deleted_quotes',
  {
    brand: text().notNull(),
    schemeCode: text().notNull(),
    partner: text(),
    startedOn: text().notNull(),
    answeredOn: text().notNull(),
    progress: jsonb().$type<Progress>().notNull(),
  },
  (table) => [index().on(table.brand, table.startedOn)],
);
