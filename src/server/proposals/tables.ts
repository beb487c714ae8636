import { boolean, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ProposalState } from '#domain/proposal/proposal.ts';
import { instant } from '../db/columns.ts';
import { configurations } from '../products/tables.ts';

export const proposals = pgTable(
  'proposals',
  {
    proposalCode: text().primaryKey(),
    brand: text().notNull(),
    ownerId: text().notNull(),
    schemeCode: text().notNull(),
    configHash: text()
      .notNull()
      .references(() => configurations.hash),
    externalReference: text().notNull(),
    source: text(),
    promoCode: text(),
    autoRenewalEnabled: boolean().notNull(),
    state: jsonb().$type<ProposalState>().notNull(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [index().on(table.brand, table.ownerId)],
);

export type ProposalRow = typeof proposals.$inferSelect;
