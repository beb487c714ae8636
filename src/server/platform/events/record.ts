import { randomUUID } from 'node:crypto';
import { inArray, sql } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import { events, type EventContent } from './tables.ts';

/**
 * Call it in the transaction that causes the event. It is one insert, which waits for no other
 * writer. The brand and the partner are those of the proposal behind the quote, term or account.
 */
export async function recordEvent(
  tx: Database,
  { proposalCode }: { proposalCode: string },
  now: Date,
  content: EventContent,
): Promise<void> {
  const eventId = `evt_${randomUUID().replaceAll('-', '')}`;
  await tx.execute(sql`
    insert into events (event_id, at, content, brand, proposal_code, partner, partner_quote_id)
    select ${eventId}, ${now.toISOString()}::timestamptz, ${JSON.stringify(content)}::text::json,
      brand, proposal_code, partner, partner_quote_id
    from proposals where proposal_code = ${proposalCode}`);
}

export async function blankEvents(tx: Database, proposalCodes: string[]): Promise<void> {
  await tx
    .update(events)
    .set({ content: null, proposalCode: null, partner: null, partnerQuoteId: null })
    .where(inArray(events.proposalCode, proposalCodes));
}
