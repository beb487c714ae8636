import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../db/database.ts';

/** What a customer has been sent, for their file. Neither the address nor the body is kept. */
export const sentMails = pgTable(
  'sent_mails',
  {
    messageId: text().primaryKey(),
    /** A user, or the visitor who asked for it. */
    customerId: text().notNull(),
    subject: text().notNull(),
    queuedAt: instant().notNull(),
  },
  (table) => [index().on(table.customerId)],
);
