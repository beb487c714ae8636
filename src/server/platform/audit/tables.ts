import { index, integer, json, pgTable, text } from 'drizzle-orm/pg-core';
import type { AuditChange } from '#schemas/generated/api.ts';
import { instant } from '../db/database.ts';

/** Append-only. It refers to nothing, so that it outlasts whatever it tells of. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    number: integer().primaryKey().generatedAlwaysAsIdentity(),
    brand: text().notNull(),
    requestId: text().notNull(),
    at: instant().notNull(),
    adminId: text().notNull(),
    adminEmail: text().notNull(),
    customerId: text().notNull(),
    action: text().notNull(),
    /** The id of the proposal or policy that it is about. */
    subjectId: text(),
    changes: json().$type<AuditChange[]>().notNull(),
  },
  (table) => [
    index().on(table.customerId),
    index().on(table.subjectId),
    index().on(table.requestId),
  ],
);
