import type { ProblemDocument } from '#schemas/generated/api.ts';
import { ApiError } from './api-error.ts';

export interface RequestOptions {
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  token?: string;
  /** A 401 from this call is about what was sent, not about the token. */
  keepsSession?: boolean;
}

function withQuery(url: string, query: RequestOptions['query'] = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return pairs.length > 0 ? `${url}?${new URLSearchParams(pairs).toString()}` : url;
}

/** Gives a successful response, or throws an ApiError. */
export async function send(url: string, options: RequestOptions = {}): Promise<Response> {
  const { method, query, body, token } = options;
  const response = await fetch(withQuery(url, query), {
    method,
    headers: {
      Accept: 'application/json',
      ...(body !== undefined && { 'Content-Type': 'application/json' }),
      ...(token !== undefined && { Authorization: `Bearer ${token}` }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(() => {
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
