// Stripe's objects, as far as we use them. What is under `sandbox` is never sent.
import { isRecord } from '#renderer/engine/data.ts';
import type { Database } from '#server/db/database.ts';
import { recordsOf, type Records } from '../records.ts';
import { newId, type Step } from '../simulation.ts';

export type Metadata = Record<string, string>;

export interface Session {
  id: string;
  object: 'checkout.session';
  mode: 'payment' | 'setup';
  status: 'open' | 'complete' | 'expired';
  payment_status: 'paid' | 'unpaid' | 'no_payment_required';
  amount_total: number | null;
  currency: string;
  client_reference_id: string | null;
  customer: string | null;
  customer_creation: string | null;
  customer_email: string | null;
  payment_intent: string | null;
  setup_intent: string | null;
  metadata: Metadata;
  success_url: string;
  cancel_url: string | null;
  url: string | null;
  expires_at: number;
  sandbox: { name?: string; description?: string; keepsCard: boolean; intentMetadata: Metadata };
}

export interface Intent {
  id: string;
  status: 'requires_payment_method' | 'succeeded' | 'canceled';
  customer: string | null;
  payment_method: string | null;
  metadata: Metadata;
}

export interface PaymentIntent extends Intent {
  object: 'payment_intent';
  amount: number;
  amount_received: number;
  currency: string;
  last_payment_error: { type: 'card_error'; decline_code: string } | null;
  sandbox: { refunded: number; dispute?: Dispute };
}

export interface Dispute {
  id: string;
  object: 'dispute';
  status: 'needs_response';
  amount: number;
  payment_intent: string;
}

export interface PaymentMethod {
  id: string;
  object: 'payment_method';
  type: 'card';
  customer: string | null;
  card: { brand: string; last4: string };
  /** Always one of the test numbers. It decides how later charges go. */
  sandbox: { number: string };
}

export interface Token {
  id: string;
  object: 'token';
  created: number;
  used: boolean;
  sandbox: { number: string };
}

interface Objects {
  tok: Token;
  cs: Session;
  pi: PaymentIntent;
  seti: Intent & { object: 'setup_intent' };
  pm: PaymentMethod;
  re: { id: string; object: 'refund' };
  cus: { id: string; object: 'customer'; email: string | null };
}

/** The objects whose ids have this prefix. */
export function objectsOf<Prefix extends keyof Objects>(
  db: Database,
  prefix: Prefix,
): Records<Objects[Prefix]> {
  return recordsOf(db, `stripe ${prefix}`);
}

export const secondsAt = (instant: Date): number => Math.floor(instant.getTime() / 1000);

function published(thing: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(thing).filter(([key]) => key !== 'sandbox'));
}

/** An object as the API gives it, with the ids at these dotted paths replaced by their objects. */
export async function expandObject(
  db: Database,
  thing: object,
  paths: readonly string[],
): Promise<object> {
  const shown = published(thing);
  for (const path of paths) {
    const [field = '', ...rest] = path.split('.');
    const held = shown[field];
    const inner =
      typeof held === 'string'
        ? await recordsOf(db, `stripe ${held.split('_')[0]}`).get(held)
        : held;
    if (isRecord(inner)) shown[field] = await expandObject(db, inner, [rest.join('.')]);
  }
  return shown;
}

export function raiseEvent(step: Step, type: string, thing: object): void {
  const id = newId('evt_');
  const data = { object: published(thing) };
  const body = { id, object: 'event', type, created: secondsAt(step.now), livemode: false, data };
  step.raise({ id, type, body });
}
