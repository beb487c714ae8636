import { setTimeout as sleep } from 'node:timers/promises';
import type { SandboxDelivery, SandboxWebhook } from '#schemas/generated/api.ts';
import type { Database } from '#server/platform/index.ts';
import { atomically, recordsOf, type Records } from '../records.ts';
import { readFaults } from './faults.ts';

type Provider = SandboxWebhook['provider'];

/** The headers that prove who sent a body. */
export type Sign = (body: string) => Record<string, string>;

export interface Webhooks {
  /** Stores events in the transaction that causes them. Call what it returns after the commit. */
  store(
    tx: Database,
    provider: Provider,
    events: readonly Pick<SandboxWebhook, 'id' | 'type' | 'body'>[],
  ): Promise<() => void>;
  list(): Promise<SandboxWebhook[]>;
  /** Sends those not yet delivered or, if there are none, all of them again. */
  deliver(delivery: SandboxDelivery): Promise<void>;
  /** Waits for those on their way. True if there were any. */
  finish(): Promise<boolean>;
  /** Starts no more attempts, and gives those on their way a moment to finish. */
  close(): Promise<void>;
}

const pausesBeforeRetryMs = [250, 1000, 4000];
// As long as GoCardless waits.
const timeoutMs = 10_000;
const closingGraceMs = 2000;
const timesWhenRepeating = 3;

const webhooksIn = (db: Database): Records<SandboxWebhook> => recordsOf(db, 'webhook');

export function createWebhooks(
  db: Database,
  origin: string,
  signers: Record<Provider, Sign>,
): Webhooks {
  const closing = new AbortController();
  const cutOff = new AbortController();
  const running = new Set<Promise<void>>();

  async function post({ provider, body }: SandboxWebhook): Promise<number> {
    const text = JSON.stringify(body, undefined, 2);
    const response = await fetch(`${origin}/api/webhooks/${provider}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...signers[provider](text) },
      body: text,
      redirect: 'manual',
      signal: AbortSignal.any([cutOff.signal, AbortSignal.timeout(timeoutMs)]),
    });
    await response.arrayBuffer();
    return response.status;
  }

  async function attempt(webhook: SandboxWebhook): Promise<boolean> {
    closing.signal.throwIfAborted();
    const answer = await post(webhook).catch(() => 0);
    const isAccepted = answer >= 200 && answer < 300;
    await atomically(db, 'webhooks', async (tx) => {
      const stored = await webhooksIn(tx).get(webhook.id);
      if (!stored) return;
      const status = isAccepted || stored.status === 'delivered' ? 'delivered' : 'failed';
      await webhooksIn(tx).put(stored.id, {
        ...stored,
        status,
        answers: [...stored.answers, answer],
      });
    });
    return isAccepted;
  }

  async function persist(webhook: SandboxWebhook): Promise<void> {
    for (const pause of pausesBeforeRetryMs) {
      if (await attempt(webhook)) return;
      await sleep(pause, undefined, { signal: closing.signal });
    }
    await attempt(webhook);
  }

  function sendInBackground(webhook: SandboxWebhook): void {
    const sending = persist(webhook)
      // One that is cut short stays listed as undelivered, and can be sent again.
      .catch(() => undefined)
      .finally(() => running.delete(sending));
    running.add(sending);
  }

  return {
    async store(tx, provider, events) {
      const mode = events.length > 0 ? (await readFaults(tx)).webhooks : 'hold';
      const status = mode === 'hold' ? 'held' : 'sending';
      const stored = events.map((event): SandboxWebhook => ({
        ...event,
        provider,
        status,
        answers: [],
      }));
      for (const webhook of stored) await webhooksIn(tx).put(webhook.id, webhook);
      const times = { hold: 0, deliver: 1, repeat: timesWhenRepeating }[mode];
      return () => {
        for (let time = 0; time < times; time += 1) stored.forEach(sendInBackground);
      };
    },
    list: () => webhooksIn(db).list(),
    async deliver({ order = 'sent', times = 1 }) {
      const all = await webhooksIn(db).list();
      const waiting = all.filter(({ status }) => status !== 'delivered');
      const chosen = waiting.length > 0 ? waiting : all;
      for (let time = 0; time < times; time += 1) {
        for (const webhook of order === 'sent' ? chosen : chosen.toReversed()) {
          await attempt(webhook);
        }
      }
    },
    finish: async () => (await Promise.all(running)).length > 0,
    async close() {
      closing.abort();
      const impatience = setTimeout(() => cutOff.abort(), closingGraceMs);
      await Promise.all(running);
      clearTimeout(impatience);
    },
  };
}
