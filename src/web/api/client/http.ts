import type { ProblemDocument } from '#schemas/generated/api.ts';
import { ApiError, Timeout } from './api-error.ts';
import { postForm } from './post-form.ts';
import { randomId } from './tab-store.ts';

const patienceMs = 30_000;

export interface RequestOptions {
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  /** For a body that is FormData. */
  onProgress?: (fraction: number) => void;
  token?: string;
  onBehalfOf?: string;
  /** A 401 from this call is about what was sent, not about the token. */
  keepsSession?: boolean;
  /** A write that is being repeated has its first key. Any other is given a new one. */
  idempotencyKey?: string;
  /** Nobody is waiting on this call, or its caller shows a failure itself, so no retry is offered. */
  unattended?: boolean;
}

function withQuery(url: string, query: RequestOptions['query'] = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return pairs.length > 0 ? `${url}?${new URLSearchParams(pairs).toString()}` : url;
}

async function exchange(
  url: string,
  options: RequestOptions,
  signal: AbortSignal,
): Promise<Response> {
  const { method, body, token, onBehalfOf, onProgress, idempotencyKey = randomId() } = options;
  const headers = {
    Accept: 'application/json',
    ...(token !== undefined && { Authorization: `Bearer ${token}` }),
    ...(onBehalfOf !== undefined && { 'X-On-Behalf-Of': onBehalfOf }),
    ...(method && { 'Idempotency-Key': idempotencyKey }),
  };
  if (body instanceof FormData) return postForm(url, headers, body, signal, onProgress);
  const response = await fetch(url, {
    method,
    signal,
    headers: body === undefined ? headers : { ...headers, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  // A reply that breaks off halfway is as lost as one that never began. A file takes what time it needs.
  if (response.headers.get('Content-Type')?.includes('json')) await response.clone().text();
  return response;
}

/** Gives a successful response, or throws an ApiError. An upload has its time afresh as it advances. */
export async function send(url: string, options: RequestOptions = {}): Promise<Response> {
  const clock = new AbortController();
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => clock.abort(), patienceMs);
  let timer = wait();
  const onProgress = (fraction: number): void => {
    clearTimeout(timer);
    timer = wait();
    options.onProgress?.(fraction);
  };
  const response = await exchange(
    withQuery(url, options.query),
    { ...options, onProgress },
    clock.signal,
  )
    .catch(() => {
      throw clock.signal.aborted ? new Timeout() : new ApiError();
    })
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;
  // A gateway's error page is not JSON.
  const problem: ProblemDocument | undefined = await response.json().catch(() => undefined);
  throw new ApiError(response.status, problem);
}

export async function fetchJson<Reply>(url: string, options?: RequestOptions): Promise<Reply> {
  return (await send(url, options)).json();
}
