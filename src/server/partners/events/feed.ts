import { and, eq, gt, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import type { EventsQuery, FeedEvent } from '#schemas/generated/api.ts';
import { ApiProblem, events, type Database, type EventContent } from '#server/platform/index.ts';
import { placeEvents, positionOf } from './positions.ts';

/** A key or an endpoint. */
export interface Reader {
  brand: string;
  partner: string;
  wholeBrand: boolean;
}

export interface PlacedEvent {
  position: number;
  event: FeedEvent;
}

/** Even the whole brand leaves out other people's quotes. */
export function visibleAfter({ brand, partner, wholeBrand }: Reader, position: number): SQL {
  const notOfQuote = sql`${events.content} ->> 'type' not like 'quote.%'`;
  return sql`${and(
    eq(events.brand, brand),
    gt(events.position, position),
    isNotNull(events.content),
    or(eq(events.partner, partner), wholeBrand ? notOfQuote : undefined),
  )}`;
}

const withData = <Content extends EventContent>(content: Content, more: object): Content => ({
  ...content,
  data: { ...content.data, ...more },
});

export async function eventsAfter(
  db: Database,
  reader: Reader,
  after: number,
  limit: number,
): Promise<PlacedEvent[]> {
  const rows = await db
    .select()
    .from(events)
    .where(visibleAfter(reader, after))
    .orderBy(events.position)
    .limit(limit);
  return rows.flatMap(({ eventId: id, position, at, content, partner, partnerQuoteId }) => {
    if (!content || position === null) return [];
    const credit = {
      partner: partner ?? undefined,
      quoteId: (partner === reader.partner && partnerQuoteId) || undefined,
    };
    return { position, event: { id, timestamp: at.toISOString(), ...withData(content, credit) } };
  });
}

export async function readFeed(
  db: Database,
  reader: Reader,
  { after, limit = 100 }: EventsQuery,
): Promise<FeedEvent[]> {
  await placeEvents(db);
  const position = after ? await positionOf(db, reader.brand, after) : 0;
  if (position === undefined) {
    const detail = `There is no event ${after}. Give the id of an earlier one, or leave "after" out.`;
    throw new ApiProblem(422, 'unknown-event', detail);
  }
  return (await eventsAfter(db, reader, position, limit)).map(({ event }) => event);
}
