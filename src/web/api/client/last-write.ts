// The tab's latest write, for as long as nobody knows what came of it. Made again, even after a
// reload, it has the same Idempotency-Key. Any other write replaces it: the first one's stored reply
// would by then describe a state that has passed.
import type { Paths } from '#schemas/generated/paths.ts';
import { ApiError } from './api-error.ts';
import type { Call } from './http.ts';
import { keep, randomId, readKept } from './tab-store.ts';

interface LastWrite {
  path: string;
  request: string;
  key: string;
}

const name = 'write';

export function isUnanswered(path: keyof Paths): boolean {
  return readKept<LastWrite>(name)?.path === path;
}

/** Our server's own refusal settles a write. A gateway's error, or a fault halfway, does not. */
function isDefinite(error: unknown): boolean {
  return error instanceof ApiError && error.status !== undefined && error.status < 500;
}

export async function withWriteKey<Reply>(
  { method, path, params, body, onBehalfOf }: Call,
  write: (idempotencyKey: string) => Promise<Reply>,
): Promise<Reply> {
  const request = JSON.stringify([method, params, body, onBehalfOf]);
  const last = readKept<LastWrite>(name);
  const key = last?.path === path && last.request === request ? last.key : randomId();
  keep(name, { path, request, key } satisfies LastWrite);
  const settle = (): void => {
    if (readKept<LastWrite>(name)?.key === key) keep(name, undefined);
  };
  try {
    const reply = await write(key);
    settle();
    return reply;
  } catch (error) {
    if (isDefinite(error)) settle();
    throw error;
  }
}
