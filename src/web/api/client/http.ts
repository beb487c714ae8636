import createClient, { type Client } from 'openapi-fetch';
import type { ProblemDocument } from '#schemas/generated/api.ts';
import { ApiError, Timeout } from './api-error.ts';
import { postForm, type FormUpload } from './post-form.ts';
import { randomId } from './tab-store.ts';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

export interface CallOptions {
  token?: string;
  onBehalfOf?: string;
  upload?: FormUpload;
  /** 30 seconds unless given. */
  timeoutMs?: number;
  /** A 401 from this call is about what was sent, not about the token. */
  keepsSession?: boolean;
  /** Nobody is waiting on this call, or its caller shows a failure itself, so no retry is offered. */
  background?: boolean;
}

export interface Call extends CallOptions {
  method: Method;
  path: string;
  params?: { path?: object; query?: object };
  body?: unknown;
  parseAs?: 'blob';
  /** A write that is being repeated has its first key. Any other is given a new one. */
  idempotencyKey?: string;
}

interface AnyOperation {
  parameters: NonNullable<Call['params']>;
  requestBody?: { content: { 'application/json': unknown } };
  responses: { 200: { content: { 'application/json': unknown } } };
}

const client: Client<Record<string, Record<Method, AnyOperation>>> = createClient();

async function fetchWhole(request: Request, signal: AbortSignal): Promise<Response> {
  const response = await fetch(request, { signal });
  // A reply that breaks off halfway is as lost as one that never began. A file takes what time it needs.
  if (response.headers.get('Content-Type')?.includes('json')) await response.clone().text();
  return response;
}

/** Gives a successful response, or throws an ApiError. An upload has its time afresh as it advances. */
export async function fetchInTime(
  request: Request,
  { upload, timeoutMs = 30_000 }: CallOptions = {},
): Promise<Response> {
  const timeout = new AbortController();
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => timeout.abort(), timeoutMs);
  let timer = wait();
  const onProgress = (fraction: number): void => {
    clearTimeout(timer);
    timer = wait();
    upload?.onProgress(fraction);
  };
  const response = await (
    upload
      ? postForm(request, { ...upload, onProgress }, timeout.signal)
      : fetchWhole(request, timeout.signal)
  )
    .catch(() => {
      throw timeout.signal.aborted ? new Timeout() : new ApiError();
    })
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;
  // A gateway's error page is not JSON.
  const problem: ProblemDocument | undefined = await response.json().catch(() => undefined);
  throw new ApiError(response.status, problem);
}

export async function send(call: Call): Promise<unknown> {
  const { method, path, params, body, parseAs, token, onBehalfOf } = call;
  const { data } = await client.request(method, path, {
    baseUrl: location.origin,
    params,
    body,
    parseAs,
    headers: {
      Accept: 'application/json',
      Authorization: token && `Bearer ${token}`,
      'X-On-Behalf-Of': onBehalfOf,
      'Idempotency-Key': method === 'get' ? undefined : (call.idempotencyKey ?? randomId()),
    },
    fetch: (request) => fetchInTime(request, call),
  });
  return data;
}
