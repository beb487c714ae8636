import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { CheckoutRequest } from '#providers/cards/card-provider.ts';
import { instant } from '#server/platform/index.ts';

/**
 * OPEN may be offered again. SHELVED may not, but could still be paid. The rest are final: it was
 * never paid, it bought what it was for, or it was paid for something that could no longer be bought.
 */
export type AttemptStatus = 'OPEN' | 'SHELVED' | 'EXPIRED' | 'BOUND' | 'RETURNED';

/** The admin who takes a payment by phone, kept because a webhook or a job may be what finishes it. */
export interface TakenBy {
  id: string;
  email: string;
  permissions: readonly string[];
  language: string;
}

/** One visit to the card provider's page. It outlives its proposal, because its money might. */
export const cardAttempts = pgTable(
  'card_attempts',
  {
    reference: text().primaryKey(),
    brand: text().notNull(),
    purpose: text().$type<'policy' | 'adjustment' | 'account'>().notNull(),
    /** The proposal being bought, the policy being changed, or the account being paid or given a card. */
    subjectId: text().notNull(),
    /** The proposal's revision, or the adjustment's id. An account has none. */
    revision: text().notNull(),
    ownerId: text().notNull(),
    language: text().notNull(),
    request: jsonb().$type<Omit<CheckoutRequest, 'reference'> & { takenBy?: TakenBy }>().notNull(),
    /** The mandate that takes over after this payment, if any. */
    mandateId: text(),
    sessionId: text().unique(),
    status: text().$type<AttemptStatus>().notNull(),
    /** Why one that is RETURNED bought nothing, as the code of a problem. */
    refusal: text(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.subjectId)],
);

export type Attempt = typeof cardAttempts.$inferSelect;
