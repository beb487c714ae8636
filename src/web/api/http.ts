import type { ProblemDocument } from '#schemas/generated/api.ts';
import { ApiError } from './api-error.ts';
import { postForm } from './post-form.ts';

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
}

function withQuery(url: string, query: RequestOptions['query'] = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return pairs.length > 0 ? `${url}?${new URLSearchParams(pairs).toString()}` : url;
}

function exchange(url: string, options: RequestOptions): Promise<Response> {
  const { method, body, token, onBehalfOf, onProgress } = options;
  const headers = {
    Accept: 'application/json',
    ...(token !== undefined && { Authorization: `Bearer ${token}` }),
    ...(onBehalfOf !== undefined && { 'X-On-Behalf-Of': onBehalfOf }),
  };
  if (body === undefined) return fetch(url, { method, headers });
  if (body instanceof FormData) return postForm(url, headers, body, onProgress);
  const typed = { ...headers, 'Content-Type': 'application/json' };
  return fetch(url, { method, headers: typed, body: JSON.stringify(body) });
}

/** Gives a successful response, or throws an ApiError. */
export async function send(url: string, options: RequestOptions = {}): Promise<Response> {
  const response = await exchange(withQuery(url, options.query), options).catch(() => {
    throw new ApiError();
  });
  if (response.ok) return response;
  // A gateway's error page is not JSON.
  const problem: ProblemDocument | undefined = await response.json().catch(() => undefined);
  throw new ApiError(response.status, problem);
}

export async function fetchJson<Reply>(url: string, options?: RequestOptions): Promise<Reply> {
  return (await send(url, options)).json();
}
