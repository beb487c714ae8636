// Stripe's objects, as far as we use them. What is under `sandbox` is never sent.
import type Stripe from 'stripe';
import { isRecord } from '#foundation/data.ts';
import type { Database } from '#server/platform/index.ts';
import { recordsOf, type Records } from '../records.ts';
import { newId, type Step } from '../simulation.ts';

export type Metadata = Record<string, string>;

/** Another object is held by its id, until a request expands it. */
type Linking<Thing, Field extends keyof Thing> = {
  [Name in Field]: Extract<Thing[Name], string | null>;
};

export interface Session
  extends
    Pick<
      Stripe.Checkout.Session,
      | 'id'
      | 'object'
      | 'payment_status'
      | 'amount_total'
      | 'client_reference_id'
      | 'customer_email'
      | 'cancel_url'
      | 'url'
      | 'expires_at'
    >,
    Linking<Stripe.Checkout.Session, 'customer' | 'payment_intent' | 'setup_intent'> {
  mode: Extract<Stripe.Checkout.Session.Mode, 'payment' | 'setup'>;
  status: Extract<Stripe.Checkout.Session.Status, 'open' | 'complete' | 'expired'>;
  currency: string;
  customer_creation: string | null;
  metadata: Metadata;
  success_url: string;
  sandbox: { name?: string; description?: string; keepsCard: boolean; intentMetadata: Metadata };
}

export interface Intent
  extends
    Pick<Stripe.PaymentIntent, 'id' | 'metadata'>,
    Linking<Stripe.PaymentIntent, 'customer' | 'payment_method'> {
  status: Extract<
    Stripe.PaymentIntent.Status,
    'requires_payment_method' | 'succeeded' | 'canceled'
  >;
}

export interface PaymentIntent
  extends Intent, Pick<Stripe.PaymentIntent, 'object' | 'amount' | 'amount_received' | 'currency'> {
  last_payment_error: Pick<Stripe.PaymentIntent.LastPaymentError, 'type' | 'decline_code'> | null;
  sandbox: { refunded: number; dispute?: Dispute };
}

export type Dispute = Pick<Stripe.Dispute, 'id' | 'object' | 'status' | 'amount'> &
  Linking<Stripe.Dispute, 'payment_intent'>;

export type Refund = Pick<
  Stripe.Refund,
  'id' | 'object' | 'status' | 'amount' | 'currency' | 'metadata'
> &
  Linking<Stripe.Refund, 'payment_intent'>;

export interface PaymentMethod
  extends
    Pick<Stripe.PaymentMethod, 'id' | 'object' | 'type'>,
    Linking<Stripe.PaymentMethod, 'customer'> {
  card: Pick<Stripe.PaymentMethod.Card, 'brand' | 'last4'>;
  /** Always one of the test numbers. It decides how later charges go. */
  sandbox: { number: string };
}

export interface Token extends Pick<Stripe.Token, 'id' | 'object' | 'created' | 'used'> {
  sandbox: { number: string };
}

interface Objects {
  tok: Token;
  cs: Session;
  pi: PaymentIntent;
  seti: Intent & Pick<Stripe.SetupIntent, 'object'>;
  pm: PaymentMethod;
  re: Refund;
  cus: Pick<Stripe.Customer, 'id' | 'object' | 'email'>;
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

/** One page of `things`, which are oldest first. Stripe lists the newest first. */
export function pageOf(
  things: readonly { id: string }[],
  query: URLSearchParams,
): Omit<Stripe.ApiList<object>, 'url'> {
  const all = things.toReversed();
  const from = all.findIndex(({ id }) => id === query.get('starting_after')) + 1;
  const to = from + Math.min(Number(query.get('limit') ?? 10), 100);
  return { object: 'list', data: all.slice(from, to).map(published), has_more: to < all.length };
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

export function raiseEvent(step: Step, type: Stripe.Event.Type, thing: object): void {
  const id = newId('evt_');
  const data = { object: published(thing) };
  const body = { id, object: 'event', type, created: secondsAt(step.now), livemode: false, data };
  step.raise({ id, type, body });
}
