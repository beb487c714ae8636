import { index, integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { AdapterPayload } from 'oidc-provider';
import { instant } from '#server/platform/index.ts';

/** The provider's sessions, grants, refresh tokens and sign-ins in progress. */
export const providerRecords = pgTable(
  'provider_records',
  {
    brand: text().notNull(),
    model: text().notNull(),
    id: text().notNull(),
    payload: json().$type<AdapterPayload>().notNull(),
    grantId: text(),
    uid: text(),
    consumedAt: instant(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.brand, table.model, table.id] }),
    index().on(table.grantId),
    index().on(table.uid),
    index().on(table.expiresAt),
  ],
);

export const signInCodes = pgTable(
  'sign_in_codes',
  {
    id: text().primaryKey(),
    brand: text().notNull(),
    /** The sign-in, or the user's change of address, that asked for it. It is worthless to any other. */
    interactionId: text().notNull(),
    email: text().notNull(),
    codeHash: text().notNull(),
    attempts: integer().notNull().default(0),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.interactionId), index().on(table.createdAt)],
);
