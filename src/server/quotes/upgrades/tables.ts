import { boolean, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { proposals } from '../proposals/tables.ts';

/** Links a proposal to the one that is offered as its upgrade. */
export const upsells = pgTable('upsells', {
  proposalCode: text()
    .primaryKey()
    .references(() => proposals.proposalCode, { onDelete: 'cascade' }),
  offerCode: text()
    .notNull()
    .unique('upsells_offer_code_unique')
    .references(() => proposals.proposalCode, { onDelete: 'cascade' }),
  /** Until then the offer follows the proposal's answers, and is not listed. */
  takenUp: boolean().notNull().default(false),
  /** What the offer last took its answers from. Where it now differs, the customer chose to. */
  basis: jsonb().$type<ProposalState>(),
});

export type UpsellLink = typeof upsells.$inferSelect;
