// What the simulators have charged, read from their own records and not from the product's.
import type { World } from './world.ts';

export interface Charge {
  id: string;
  status: string;
  amount: number;
  isByCard: boolean;
  /** Taken, less what was disputed or refunded. */
  net: number;
  /** The quote that its card or mandate was given for. */
  givenFor?: string;
  /** A webhook about it is being held, so the product may not know how it stands. */
  isUnheard: boolean;
}

/** Oldest first, for each provider. */
export async function chargesIn(world: World): Promise<Charge[]> {
  const records = await world.query(`select id, data -> 'value' as value from sandbox.records
    where kind in ('stripe cs', 'stripe pi', 'stripe seti', 'goCardless payments',
      'goCardless refunds', 'goCardless billing_requests', 'goCardless billing_request_flows')`);
  const byId = new Map(records.map(({ id, value }) => [id, value]));

  const givenFor = new Map<string, string>();
  for (const [pageId, quote] of world.pagesFilledIn) {
    const { links, payment_intent, setup_intent } = byId.get(pageId);
    const method = links
      ? byId.get(links.billing_request).links.mandate_request_mandate
      : byId.get(payment_intent ?? setup_intent)?.payment_method;
    if (method) givenFor.set(method, quote);
  }

  const unheard = (await world.heldWebhooks()).flatMap(({ events, data }) =>
    events
      ? events.map(({ links }) => links.payment ?? byId.get(links.refund)?.links.payment)
      : [data.object.payment_intent ?? data.object.id],
  );
  const { body } = await world.server.anyone.get('/sandbox/payments');
  return body.map(({ paymentId: id, provider, status, amount, taken, refunded }) => ({
    id,
    status,
    amount,
    isByCard: provider === 'stripe',
    net: taken - refunded,
    givenFor: givenFor.get(byId.get(id).payment_method ?? byId.get(id).links.mandate),
    isUnheard: unheard.includes(id),
  }));
}
