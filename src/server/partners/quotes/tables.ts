import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { configurations } from '#server/catalogue/index.ts';
import { instant } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';

/** The link to a partner's quote, with that quote as the partner gave it. */
export const partnerLinks = pgTable('partner_links', {
  tokenHash: text().primaryKey(),
  proposalCode: text()
    .notNull()
    .unique()
    .references(() => proposals.proposalCode, { onDelete: 'cascade' }),
  configHash: text()
    .notNull()
    .references(() => configurations.hash),
  state: jsonb().$type<ProposalState>().notNull(),
  expiresAt: instant().notNull(),
});
