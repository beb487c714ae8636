import type { Event, EventLinks } from 'gocardless-nodejs';
import { parseJson } from '../call-provider.ts';
import { replyOf } from '../read-reply.ts';
import { requireSignature, type RawWebhook } from '../webhook.ts';
import type { DebitEvent } from './direct-debit-provider.ts';
import { provider } from './gocardless-client.ts';

const resources: Record<string, { resource: DebitEvent['resource']; link: keyof EventLinks }> = {
  billing_requests: { resource: 'request', link: 'billing_request' },
  mandates: { resource: 'mandate', link: 'mandate' },
  payments: { resource: 'payment', link: 'payment' },
  refunds: { resource: 'refund', link: 'refund' },
};

export function readDebitEvents(webhook: RawWebhook, secret: string): DebitEvent[] {
  requireSignature(webhook, secret);
  const batch = replyOf<{ events: Event[] }>(provider, parseJson(webhook.body.toString()));
  return batch.list('events').flatMap((event) => {
    const kind = resources[event.text('resource_type') ?? ''];
    const id = kind && event.part('links').text(kind.link);
    return id ? [{ resource: kind.resource, id }] : [];
  });
}
