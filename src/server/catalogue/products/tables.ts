import { integer, json, pgTable, text } from 'drizzle-orm/pg-core';
import type { LookupTable, RateTable, ResolvedProduct } from '#schemas/generated/config.ts';
import { instant } from '#server/platform/index.ts';

// These are json rather than jsonb, which would reorder keys: the order of rules and languages counts.

export const configurations = pgTable('configurations', {
  hash: text().primaryKey(),
  brand: text().notNull(),
  languageVersion: integer().notNull(),
  definition: json().$type<ResolvedProduct>().notNull(),
  /** When a process last started with it. */
  publishedAt: instant().notNull(),
});

export const lookupTables = pgTable('lookup_tables', {
  hash: text().primaryKey(),
  content: json().$type<LookupTable | RateTable>().notNull(),
});
