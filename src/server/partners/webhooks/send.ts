import { createHmac } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { textAt, valueAt } from '#providers/read-reply.ts';
import type { FeedEvent } from '#schemas/generated/api.ts';
import type { BrandKeys } from '#server/platform/index.ts';

const timeoutMs = 10_000;

/** It follows from the brand's sealed secret, so it is stored nowhere. */
export function secretOf({ secret }: BrandKeys, endpointId: string): string {
  return `whsec_${createHmac('sha256', secret).update(`webhook ${endpointId}`).digest('base64')}`;
}

/** Gives the fault, if there was one. It never holds the address, which may have a token in it. */
export async function send(
  url: URL,
  secret: string,
  event: FeedEvent,
  stopping: AbortSignal,
): Promise<string | undefined> {
  const body = JSON.stringify(event);
  // Real time even in the sandbox, because the receiver compares it with its own clock.
  const sentAt = new Date();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': event.id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(event.id, sentAt, body),
  };
  // AbortSignal.any would keep every call alive for as long as `stopping` is.
  const call = new AbortController();
  const { signal } = call;
  const abort = (): void => call.abort();
  const timer = setTimeout(abort, timeoutMs);
  stopping.addEventListener('abort', abort);
  try {
    stopping.throwIfAborted();
    const reply = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
    await reply.body?.cancel();
    return reply.ok ? undefined : `HTTP ${reply.status}`;
  } catch (error) {
    if (signal.aborted) return 'ETIMEDOUT';
    return textAt(valueAt(error, 'cause'), 'code') ?? 'ECONNABORTED';
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', abort);
  }
}
