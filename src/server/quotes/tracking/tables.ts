import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { TrackingValues } from '#schemas/generated/api.ts';
import { instant } from '#server/platform/index.ts';
import { proposals } from '../proposals/tables.ts';

/** The campaigns that brought a visitor to a proposal. */
export const campaignVisits = pgTable(
  'campaign_visits',
  {
    proposalCode: text()
      .notNull()
      .references(() => proposals.proposalCode, { onDelete: 'cascade' }),
    kind: text().$type<'TRACKING' | 'IMPRESSION'>().notNull(),
    parameters: jsonb().$type<TrackingValues>().notNull(),
    recordedAt: instant().notNull(),
  },
  (table) => [index().on(table.proposalCode)],
);

export type CampaignVisit = typeof campaignVisits.$inferSelect;
