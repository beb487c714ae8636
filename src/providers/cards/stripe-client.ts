import { createRequire } from 'node:module';
import type Stripe from 'stripe';
import { defaultTimeoutMs, providerUrl } from '../call-provider.ts';
import { ProviderUnavailable } from '../provider-unavailable.ts';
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

/** Stripe's messages may quote an e-mail address or part of a key, so only its codes are kept. */
function translateError(error: unknown): Error {
  // The SDK throws plain errors at a reply of the wrong shape.
  if (!(error instanceof stripeSdk().errors.StripeError) || !error.statusCode) {
    return new ProviderUnavailable(provider, 'it gave no usable answer');
  }
  const { statusCode, code, rawType, param } = error;
  const cause = [code ?? rawType, param].filter(Boolean).join(' at ') || 'no cause given';
  const isRefusal = (statusCode === 400 || statusCode === 402) && code !== 'rate_limit';
  return isRefusal
    ? new CardRefused(`${provider} refused: ${cause}`)
    : new ProviderUnavailable(provider, `it answered HTTP ${statusCode} (${cause})`);
}

export function createStripeCaller(account: StripeAccount): CallStripe {
  let client: Stripe | undefined;
  return (request) =>
    request((client ??= connect(account))).catch((error: unknown) => {
      throw translateError(error);
    });
}
