import { bigint, boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '#server/platform/index.ts';

/** An endpoint is a cursor on the feed, so nothing piles up while it is down. */
export const webhookEndpoints = pgTable('webhook_endpoints', {
  endpointId: text().primaryKey(),
  brand: text().notNull(),
  partner: text().notNull(),
  wholeBrand: boolean().notNull(),
  /** The sandbox's receiver has only a path, because any process can serve it. */
  url: text().notNull(),
  /** It has had every event up to here. */
  position: bigint({ mode: 'number' }).notNull(),
  /** In a row. */
  failures: integer().notNull().default(0),
  failingSince: instant(),
  lastFault: text(),
  nextTryAt: instant(),
  /** One process sends at a time, and only it may move the position. */
  lease: text(),
  /** By the database's clock. Another process takes over from one that has died. */
  leasedUntil: instant(),
  createdAt: instant().notNull(),
});

export type Endpoint = typeof webhookEndpoints.$inferSelect;
