// A method for each HTTP verb, typed from the OpenAPI document: a wrong path, parameter or field
// fails the type checker.
import type { RequestBodyOption } from 'openapi-fetch';
import type { Answers } from '#schemas/generated/config.ts';
import type { Paths } from '#schemas/generated/paths.ts';
import { send, type Call, type CallOptions, type Method } from './http.ts';

type PathFor<Verb extends Method> = {
  [Path in keyof Paths]: Verb extends keyof Paths[Path] ? Path : never;
}[keyof Paths];

type Operation<Verb extends Method, Path extends keyof Paths> = Paths[Path][Verb &
  keyof Paths[Path]];

/** A form's `answers` can be sent as the body. They have no static type, so the server checks them. */
type Body<Of> =
  RequestBodyOption<Of> | (Of extends { requestBody: object } ? { answers: Answers } : never);

/** The `path` and `query` that it takes. */
type Params<Of> = Of extends { parameters: infer Named } ? Named : never;

type Options<Of> = CallOptions & Params<Of> & Body<Of>;
type Arguments<Of> = {} extends Options<Of> ? [options?: Options<Of>] : [options: Options<Of>];

type Reply<Of> = Of extends { responses: infer Responses }
  ? Responses[keyof Responses] extends { content: { 'application/json': infer Json } }
    ? Json
    : void
  : never;

type Caller<Verb extends Method, Fixed = never> = <Path extends PathFor<Verb>>(
  path: Path,
  ...options: Arguments<Operation<Verb, Path>>
) => Promise<[Fixed] extends [never] ? Reply<Operation<Verb, Path>> : Fixed>;

/** Each gives the reply to a call that succeeds, or throws an ApiError. */
export type Calls = { [Verb in Method]: Caller<Verb> } & { download: Caller<'get', Blob> };

type AnyOptions = NonNullable<Call['params']> & { answers?: Answers };

export function callsThrough(perform: (call: Call) => Promise<unknown>): Calls {
  function caller<Verb extends Method>(method: Verb): Caller<Verb>;
  function caller(method: 'get', parseAs: 'blob'): Caller<'get', Blob>;
  function caller(method: Method, parseAs?: 'blob'): unknown {
    return (route: string, { path, query, answers, ...options }: AnyOptions = {}) =>
      perform({ method, path: route, params: { path, query }, parseAs, body: answers, ...options });
  }
  return {
    get: caller('get'),
    post: caller('post'),
    put: caller('put'),
    patch: caller('patch'),
    delete: caller('delete'),
    download: caller('get', 'blob'),
  };
}

/** For calls that need no session, or that bring their own token. */
export const publicApi = callsThrough(send);
