import { createHmac, timingSafeEqual } from 'node:crypto';
import { listAt, textAt, valueAt } from '../read-reply.ts';
import { InvalidSignature, type RawWebhook } from '../webhook.ts';
import type { DebitEvent } from './direct-debit-provider.ts';

const resources: Record<string, { resource: DebitEvent['resource']; link: string }> = {
  billing_requests: { resource: 'request', link: 'billing_request' },
  mandates: { resource: 'mandate', link: 'mandate' },
  payments: { resource: 'payment', link: 'payment' },
};

function isSigned({ body, headers }: RawWebhook, secret: string): boolean {
  const given = Buffer.from(String(headers['webhook-signature']));
  const expected = Buffer.from(createHmac('sha256', secret).update(body).digest('hex'));
  // Anyone could sign with an empty secret.
  return secret !== '' && given.length === expected.length && timingSafeEqual(given, expected);
}

export function readDebitEvents(webhook: RawWebhook, secret: string): DebitEvent[] {
  if (!isSigned(webhook, secret)) {
    throw new InvalidSignature('The Webhook-Signature header is missing or wrong.');
  }
  return listAt(JSON.parse(webhook.body.toString()), 'events').flatMap((event) => {
    const kind = resources[textAt(event, 'resource_type') ?? ''];
    const id = kind && textAt(valueAt(event, 'links'), kind.link);
    return id ? [{ resource: kind.resource, id }] : [];
  });
}
