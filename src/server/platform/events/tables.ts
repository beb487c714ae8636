import { isNotNull, isNull } from 'drizzle-orm';
import { bigint, index, json, pgSequence, pgTable, text } from 'drizzle-orm/pg-core';
import type { FeedEvent } from '#schemas/generated/api.ts';
import { instant } from '../db/database.ts';

type ContentOf<Event> = Event extends FeedEvent ? Pick<Event, 'type' | 'data'> : never;

export type EventContent = ContentOf<FeedEvent>;

export const eventPositions = pgSequence('event_positions');

/** An event that is erased keeps its id and position, because somebody's cursor may rest on it. */
export const events = pgTable(
  'events',
  {
    /** Random, so that one lost in a restore is never mistaken for a later one. */
    eventId: text().primaryKey(),
    /** The order of writing, which is not the order of committing. */
    number: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    /** Its place in the feed, which it is given once it has committed. */
    position: bigint({ mode: 'number' }),
    brand: text().notNull(),
    at: instant().notNull(),
    /** The quote that it is about, or that the policy was made from. It is erased with that. */
    proposalCode: text(),
    partner: text(),
    partnerQuoteId: text(),
    content: json().$type<EventContent>(),
  },
  (table) => [
    index().on(table.number).where(isNull(table.position)),
    index().on(table.brand, table.position).where(isNotNull(table.position)),
    index().on(table.brand, table.partner, table.position).where(isNotNull(table.partner)),
    index().on(table.proposalCode),
  ],
);
