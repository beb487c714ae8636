import { ApiProblem } from './problem.ts';
import type { Visit } from './visit.ts';

/** A provider will send the browser here, so it must be a page of our own. */
export function returnAddress({ origin }: Visit, path: string, given: string): URL {
  const url = URL.canParse(given, origin) ? new URL(given, origin) : undefined;
  if (url?.href.startsWith(`${new URL(origin).origin}/`)) return url;
  const message = `It must be an address on ${origin}.`;
  throw new ApiProblem(422, 'foreign-address', [{ path, code: 'foreign', message }]);
}
