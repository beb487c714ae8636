import { jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Applicant, IdentityCheck } from '#providers/identity/identity-provider.ts';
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

/** A driver on a change or a renewal whose screening was not clear at once. */
export const failedScreenings = pgTable(
  'failed_screenings',
  {
    policyId: text().notNull(),
    /** A hash of the person, so that staff's verdict holds only for these details. */
    personKey: text().notNull(),
    person: jsonb().$type<Applicant>().notNull(),
    check: jsonb().$type<IdentityCheck>().notNull(),
    verdict: text().$type<'cleared' | 'rejected'>(),
  },
  (table) => [primaryKey({ columns: [table.policyId, table.personKey] })],
);
