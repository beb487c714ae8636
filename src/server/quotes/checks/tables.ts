import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '#server/platform/index.ts';

/** A check that is being bought from the identity provider, or has just been. */
export const checkOrders = pgTable('check_orders', {
  /** A hash of what it is for, whom it is of and its reports. */
  key: text().primaryKey(),
  /** Null until the provider has answered. */
  checkId: text(),
  /** Or last renewed. In real time, whatever the sandbox's clock says. */
  orderedAt: instant().notNull(),
});
