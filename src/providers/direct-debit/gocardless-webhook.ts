import { parseJson } from '../call-provider.ts';
import { listAt, textAt, valueAt } from '../read-reply.ts';
import { InvalidSignature, isSigned, type RawWebhook } from '../webhook.ts';
import type { DebitEvent } from './direct-debit-provider.ts';

const resources: Record<string, { resource: DebitEvent['resource']; link: string }> = {
  billing_requests: { resource: 'request', link: 'billing_request' },
  mandates: { resource: 'mandate', link: 'mandate' },
  payments: { resource: 'payment', link: 'payment' },
  refunds: { resource: 'refund', link: 'refund' },
};

export function readDebitEvents(webhook: RawWebhook, secret: string): DebitEvent[] {
  if (!isSigned(webhook, secret)) {
    throw new InvalidSignature('The Webhook-Signature header is missing or wrong.');
  }
  return listAt(parseJson(webhook.body.toString()), 'events').flatMap((event) => {
    const kind = resources[textAt(event, 'resource_type') ?? ''];
    const id = kind && textAt(valueAt(event, 'links'), kind.link);
    return id ? [{ resource: kind.resource, id }] : [];
  });
}
