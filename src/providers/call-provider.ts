import { ProviderUnavailable } from './provider-unavailable.ts';
import { textAt, valueAt } from './read-reply.ts';

export interface ProviderRequest extends Pick<RequestInit, 'method' | 'body'> {
  headers?: Record<string, string>;
  /** For the whole exchange, the reply's body included. */
  timeoutMs?: number;
}

export interface ProviderReply {
  status: number;
  ok: boolean;
  /** The parsed JSON, or undefined when the body is not JSON. */
  body: unknown;
}

export const defaultTimeoutMs = 8000;

/**
 * Calls an outside service. No answer in time, a 429 or a 5xx is ProviderUnavailable, and any other
 * status is the caller's to read. Errors never carry the URL, which may hold a key or a plate.
 */
export async function callProvider(
  provider: string,
  url: string,
  { timeoutMs = defaultTimeoutMs, headers, ...request }: ProviderRequest = {},
): Promise<ProviderReply> {
  const signal = AbortSignal.timeout(timeoutMs);
  const { status, ok, text } = await exchange(url, {
    ...request,
    headers: { accept: 'application/json', ...headers },
    // Following a redirect would hand our keys to whoever it names.
    redirect: 'manual',
    signal,
  }).catch((error: unknown) => {
    const code = textAt(valueAt(error, 'cause'), 'code') ?? 'no cause given';
    const reason = signal.aborted ? `no answer in ${timeoutMs} ms` : `the call failed (${code})`;
    throw new ProviderUnavailable(provider, reason);
  });

  if (status === 429 || status >= 500) {
    throw new ProviderUnavailable(provider, `it answered HTTP ${status}`);
  }
  return { status, ok, body: parseJson(text) };
}

/** Joins a configured base URL, with or without its last slash, to a path. */
export function providerUrl(baseUrl: string, path: string): string {
  return `${baseUrl.replace(/\/+$/, '')}/${path}`;
}

async function exchange(
  url: string,
  request: RequestInit,
): Promise<{ status: number; ok: boolean; text: string }> {
  const response = await fetch(url, request);
  return { status: response.status, ok: response.ok, text: await response.text() };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
