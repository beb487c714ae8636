import { randomBytes } from 'node:crypto';
import type { SandboxWebhook } from '#schemas/generated/api.ts';
import type { Database } from '#server/platform/index.ts';
import type { Webhooks } from './controls/webhooks.ts';
import { atomically } from './records.ts';

export type ProviderEvent = Pick<SandboxWebhook, 'id' | 'type' | 'body'>;

/** One indivisible move of a simulator. Its events are sent only if the whole move is stored. */
export interface Step {
  db: Database;
  now: Date;
  raise(event: ProviderEvent): void;
}

export type RunStep = <Result>(now: Date, work: (step: Step) => Promise<Result>) => Promise<Result>;

/** A provider takes one step at a time, so that two requests that race have one outcome. */
export function stepsOf(
  provider: SandboxWebhook['provider'],
  db: Database,
  webhooks: Webhooks,
): RunStep {
  return async (now, work) => {
    const { result, send } = await atomically(db, provider, async (tx) => {
      const events: ProviderEvent[] = [];
      const done = await work({ db: tx, now, raise: (event) => void events.push(event) });
      return { result: done, send: await webhooks.store(tx, provider, events) };
    });
    send();
    return result;
  };
}

export function newId(prefix: string): string {
  return prefix + randomBytes(10).toString('hex').toUpperCase();
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//.test(text) && URL.canParse(text);
}
