import { createRequire } from 'node:module';
import type Stripe from 'stripe';
import { defaultTimeoutMs, providerUrl } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
import { RefundPostponed } from '../refund.ts';
import { CardRefused } from './card-provider.ts';

export interface StripeAccount {
  baseUrl: string;
  secretKey: string;
}

export type CallStripe = <Result>(request: (stripe: Stripe) => Promise<Result>) => Promise<Result>;

export const provider = 'Stripe';

/** Loaded on first use: it takes a quarter of a second, which every command would otherwise pay. */
export function stripeSdk(): typeof Stripe {
  return createRequire(import.meta.url)('stripe');
}

function connect({ baseUrl, secretKey }: StripeAccount): Stripe {
  const Sdk = stripeSdk();
  // The SDK takes a host but no base path, so each request is addressed again here.
  const send: typeof fetch = (url, request) => {
    const { pathname, search } = new URL(url instanceof Request ? url.url : url);
    return fetch(providerUrl(baseUrl, pathname.slice(1) + search), {
      ...request,
      redirect: 'manual',
    });
  };
  return new Sdk(secretKey, {
    httpClient: Sdk.createFetchHttpClient(send),
    timeout: defaultTimeoutMs,
    // Callers repeat a call under its stored key, and a customer should not wait out two time-outs.
    maxNetworkRetries: 0,
    telemetry: false,
  });
}

// Stripe also answers 400 when our account is at fault, so only these are held against the request.
const refusals = [
  'amount_too_large',
  'amount_too_small',
  'charge_already_refunded',
  'idempotency_error',
  'payment_intent_unexpected_state',
  'payment_method_unexpected_state',
  'token_already_used',
];

const postponements = ['balance_insufficient', 'charge_disputed'];

/** Stripe's messages may quote an e-mail address or part of a key, so only its codes are kept. */
function translateError(error: unknown): Error {
  if (error instanceof ProviderUnavailable) return error;
  // The SDK throws plain errors at a reply of the wrong shape.
  if (!(error instanceof stripeSdk().errors.StripeError) || !error.statusCode) {
    return new ProviderUnavailable(provider, 'it gave no usable answer');
  }
  const { statusCode, code, rawType, param } = error;
  const cause = [code ?? rawType, param].filter(Boolean).join(' at ') || 'no cause given';
  if (postponements.includes(code ?? ''))
    return new RefundPostponed(`${provider} will not refund yet: ${cause}`);
  const isAboutRequest =
    refusals.includes(code ?? rawType ?? '') || param === 'payment_method' || param === 'amount';
  const isRefusal = rawType === 'card_error' || (statusCode === 400 && isAboutRequest);
  return isRefusal
    ? new CardRefused(`${provider} refused: ${cause}`)
    : new ProviderUnavailable(provider, `it answered HTTP ${statusCode} (${cause})`);
}

function isReplayedFault(error: unknown): boolean {
  const isReplay =
    error instanceof stripeSdk().errors.StripeError &&
    error.headers?.['idempotent-replayed'] === 'true';
  return isReplay && !(translateError(error) instanceof CardRefused);
}

// More than a job's tries in the day for which Stripe remembers a key.
const mostKeys = 40;

/**
 * Moves money once. A key is not enough: Stripe forgets it after a day, and until then replays even a
 * 500, which says nothing of what was done. So `find` looks first, and a key that replays a fault is
 * followed by the next. Every process takes the keys in the same order, so two at once make one.
 */
export async function createOnce<Made>(
  firstKey: string,
  find: () => Promise<Made | undefined>,
  create: (options: Stripe.RequestOptions) => Promise<Made>,
): Promise<Made> {
  for (let number = 1; ; number += 1) {
    const made = await find();
    if (made) return made;
    try {
      return await create({ idempotencyKey: number === 1 ? firstKey : `${firstKey}-${number}` });
    } catch (error) {
      if (!isReplayedFault(error) || number === mostKeys) throw error;
    }
  }
}

export function createStripeCaller(account: StripeAccount): CallStripe {
  let client: Stripe | undefined;
  return (request) =>
    request((client ??= connect(account))).catch((error: unknown) => {
      throw translateError(error);
    });
}
