import { bigint, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { FeedbackType } from '#schemas/generated/config.ts';
import { instant } from '#server/platform/index.ts';

export const feedback = pgTable('feedback', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  brand: text().notNull(),
  ownerId: text().notNull(),
  type: text().$type<FeedbackType>().notNull(),
  rating: integer().notNull(),
  comment: text(),
  tags: jsonb().$type<Record<string, string>>().notNull(),
  createdAt: instant().notNull(),
});
